% questions: an open fact is worth asking for if changing it alone can remove every violation.
% Solved with neighbours.lp, for brave consequences.

:- not violated(1).
:- violated(2).

#show decides(Fact) : varies(Fact).
