% Shared by fix and allowed: pick one move for each cluster of facts, so that no completion of
% the changed case breaks a provision or raises a caution, and the rules still reach it.
%
%   move(Cluster, Move)   blocks(Cluster, Move, Ground)   threat(Ground)   entry(Ground)
% A threat is a ground of a violation or caution. An entry is a ground of being reached.

#defined move/2. #defined blocks/3. #defined threat/1. #defined entry/1. #defined uses/3.

1 { picked(Cluster, Move) : move(Cluster, Move) } 1 :- move(Cluster, _).
blocked(Ground) :- picked(Cluster, Move), blocks(Cluster, Move, Ground).

:- threat(Ground), not blocked(Ground).
:- blocked(Ground) : entry(Ground).
