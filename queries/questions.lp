% questions: an open fact is worth asking for if changing it alone can remove every violation.
% Solved with neighbours.lp, for brave consequences.

:- not violated(1).
:- violated(2).

#show decides(Fact) : varies(Fact).

% To rank the questions: the answers that still leave room for a violation, and for none.
#show leaves(W, Test, 1) : holds(W, Test), test(Test).
#show leaves(W, Test, 0) : world(W), test(Test), not holds(W, Test).
