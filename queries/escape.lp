% For screening many rows: is there a completion in which none of some grounds holds?
% Each open group takes one of its outcomes, and each outcome blocks some grounds.

1 { picked(Group, Outcome) : move(Group, Outcome) } 1 :- move(Group, _).
blocked(Ground) :- picked(Group, Outcome), blocks(Group, Outcome, Ground).
:- threat(Ground), not blocked(Ground).

#show.
