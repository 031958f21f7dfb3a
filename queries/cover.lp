% Shared by fix and allowed: pick one move for each cluster of facts, so that no completion of
% the changed case breaks a provision or raises a caution, and the rules still reach it.
%
%   move(Cluster, Move)   blocks(Cluster, Move, Trigger)   threat(Trigger)   entry(Trigger)
% A threat is a trigger of a violation or caution. An entry is a trigger of being reached.

#defined move/2. #defined blocks/3. #defined threat/1. #defined entry/1. #defined uses/3.

1 { picked(Cluster, Move) : move(Cluster, Move) } 1 :- move(Cluster, _).
blocked(Trigger) :- picked(Cluster, Move), blocks(Cluster, Move, Trigger).

:- threat(Trigger), not blocked(Trigger).
:- blocked(Trigger) : entry(Trigger).
