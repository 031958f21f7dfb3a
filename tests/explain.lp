% The oracle for search/support.py: which conditions support each finding, or its absence, in some completion.
% Solved for brave consequences. Truth is 1 or 0.

world(1).
read(1, Name, Value) :- chosen(Name, Value).

condition(C) :- test(C).
condition(C) :- gate(C, _).
condition(C) :- reading(C, _, _).
truth(C, 1) :- holds(1, C).
truth(C, 0) :- condition(C), not holds(1, C).
number(true, 1; false, 0).

% A finding rests on its route and on all of its preconditions.
supports(Finding, C, Truth) :- found(1, Finding), route(Finding, C, Needed), number(Needed, Truth),
                               truth(C, Truth), Finding = broken(_).
supports(Finding, C, Truth) :- found(1, Finding), precondition(Finding, C, _), truth(C, Truth),
                               Finding = broken(_).

% Its absence rests on whatever lifts it, or failing that on each route being closed.
supports(absent(Finding), C, Truth) :- precondition(Finding, C, Needed),
                                       truth(C, Truth), not number(Needed, Truth).
supports(absent(Finding), C, Truth) :- not found(1, Finding), not lifted(1, Finding),
                                       route(Finding, C, _), truth(C, Truth).

% A gate rests on the parts that agree with it: all of them, or those that are enough alone.
supports(Claim, Part, Truth) :- supports(Claim, C, Truth), gate(C, (all; any)), part(C, Part),
                                truth(Part, Truth).
supports(Claim, Part, 1 - Truth) :- supports(Claim, C, Truth), gate(C, fails), part(C, Part).
supports(Claim, Part, Truth) :- supports(Claim, C, _), gate(C, when), part(C, Part),
                                truth(Part, Truth).
% Of several cases, only the one that is in play matters.
supports(Claim, When, Truth) :- supports(Claim, C, Truth), gate(C, cases), part(C, When),
                                guard(When, Guard), holds(1, Guard).

#show supports/3.
#show truth/2.
