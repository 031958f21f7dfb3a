% inversion: the safer of two cases is in violation and the riskier is not.
% Single steps are enough: between any such pair, some one step turns violation into none.

:- not violated(1).
:- violated(2).
:- violation(1, P), not demand(P, _).

#show inverted(Fact, P) : varies(Fact), violation(1, P).
