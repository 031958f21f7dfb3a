% The grounds of each finding: the least sets of tests and readings that establish it.
% Solved once for subset-minimal answers, whatever the case. `fix` and `allowed` must block them.

bears(C) :- wanted(Finding), route(Finding, C, _).
bears(C) :- wanted(Finding), precondition(Finding, C, _).
bears(Part) :- bears(C), part(C, Part).
leaf(C) :- bears(C), test(C).
leaf(C) :- bears(C), reading(C, _, _).
{ given(C, true); given(C, false) } 1 :- leaf(C).

known(C, Truth) :- given(C, Truth).
known(C, true) :- conjunction(C), known(Part, true) : part(C, Part).
known(C, false) :- conjunction(C), part(C, Part), known(Part, false).
known(C, true) :- disjunction(C), part(C, Part), known(Part, true).
known(C, false) :- gate(C, any), known(Part, false) : part(C, Part).
known(C, true) :- gate(C, fails), part(C, Part), known(Part, false).
known(C, false) :- gate(C, fails), part(C, Part), known(Part, true).
% Cases exclude one another, which spares trying every way in which each could fail.
known(C, false) :- gate(C, cases), part(C, When), guard(When, Guard), body(When, Body),
                   known(Guard, true), known(Body, false).
known(C, false) :- gate(C, cases), known(Guard, false) : part(C, When), guard(When, Guard).

#defined unchecked/1. #defined warning/1. #defined only/1.
matters(broken(P)) :- finding(broken(P)).
matters(reached(P)) :- finding(reached(P)).
matters(remarked(R)) :- caution(R).
matters(remarked(R)) :- unchecked(R).
matters(remarked(R)) :- warning(R).
wanted(Finding) :- matters(Finding), not only(_).
wanted(Finding) :- only(Finding).
1 { target(Finding) : wanted(Finding) } 1.

established :- target(Finding), route(Finding, C, Truth), known(C, Truth).
:- not established.
:- target(Finding), precondition(Finding, C, Truth), not known(C, Truth).

#show given/2.
#show target/1.
