% reference: where citations lead.
%   cites(P, Target)  encoded(P)  not_obtained(P)  within(Unit, UnitOrOneAbove)

#defined cites/2. #defined encoded/1. #defined not_obtained/1. #defined within/2.

unread(P, Target) :- cites(P, Target), within(Target, Unit), not_obtained(Unit).
present(Unit) :- encoded(P), within(P, Unit).
outside(P, Target) :- cites(P, Target), not present(Target), not unread(P, Target).

% To cite a unit is to cite all that it holds. Naming one's own section leads nowhere new.
leads(P, Q) :- cites(P, Target), within(Q, Target), cites(Q, _), not within(P, Target).
leads(P, R) :- leads(P, Q), leads(Q, R).
cycle(P, Q) :- leads(P, Q), leads(Q, P).

#show unread/2. #show outside/2. #show cycle/2.
