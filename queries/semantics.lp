% What the statements of kb/ mean. Every question includes this file.
%
% The loader numbers each condition and gives its shape:
%   test(C)  reading(C, Name, Value)  gate(C, all | any | cases | when | fails)  part(C, Part)
%   guard(When, Guard)  body(When, Body)  under(Provision, EnclosingUnit)
% A world is one completion of a case. The question says which worlds there are, which tests
% hold in each, and how each is read: world(W), holds(W, Test), read(W, Name, Value).

#defined test/1. #defined reading/3. #defined gate/2. #defined part/2. #defined under/2.
#defined guard/2. #defined body/2. #defined world/1. #defined read/3.
#defined reaches/2. #defined applies/2. #defined unless/2. #defined requires/2.
#defined prohibits/2. #defined remark/2. #defined scoped/2. #defined caution/1. #defined compels/1.

%%% Conditions

conjunction(C) :- gate(C, (all; when)).
disjunction(C) :- gate(C, (any; cases)).

holds(W, C) :- reading(C, Name, Value), read(W, Name, Value).
holds(W, C) :- world(W), conjunction(C), holds(W, Part) : part(C, Part).
holds(W, C) :- disjunction(C), part(C, Part), holds(W, Part).
holds(W, C) :- world(W), gate(C, fails), part(C, Part), not holds(W, Part).

%%% Findings. A route to a finding is a set of conditions, each needed true or false.

route(broken(P), C, false) :- requires(P, C).
route(broken(P), C, true) :- prohibits(P, C).
route(reached(P), C, true) :- reaches(P, C).
route(remarked(R), C, true) :- remark(R, C).

% A unit is in force when it and every unit above it apply, and no exception lifts them.
governed(broken(P), P) :- route(broken(P), _, _).
governed(remarked(R), P) :- scoped(R, P).
precondition(Finding, C, true) :- governed(Finding, P), under(P, Unit), applies(Unit, C).
precondition(Finding, C, false) :- governed(Finding, P), under(P, Unit), unless(Unit, C).

finding(Finding) :- route(Finding, _, _).
lifted(W, Finding) :- world(W), precondition(Finding, C, true), not holds(W, C).
lifted(W, Finding) :- precondition(Finding, C, false), holds(W, C).
found(W, Finding) :- route(Finding, C, true), holds(W, C), not lifted(W, Finding).
found(W, Finding) :- world(W), route(Finding, C, false), not holds(W, C), not lifted(W, Finding).

%%% What the verdict rests on

violation(W, P) :- found(W, broken(P)).
violated(W) :- violation(W, _).
cautioned(W) :- found(W, remarked(R)), caution(R).
compelled(W) :- found(W, remarked(R)), compels(R).
reached(W) :- found(W, reached(_)).
