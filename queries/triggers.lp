% The triggers of one finding: the least sets of tests and readings that establish it.
% Solved for subset-minimal answers when the law is compiled. The compiler gives only that
% finding's conditions and rules, and gives a reading as a test.

{ given(C, true); given(C, false) } 1 :- test(C).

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

established :- route(_, C, Truth), known(C, Truth).
:- not established.
:- precondition(_, C, Truth), not known(C, Truth).

#show given/2.
