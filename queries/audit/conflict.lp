% conflict: a site on which each of some duties can be kept, but no practice keeps them all.
% With a route chosen: no practice that takes the route keeps them, though the route is open.
%
% "No practice" is reached by refinement. An answer is a site on which every trial so far fails.
% If practice.lp finds a practice that works there, it becomes a new trial.
%
%   duty(P), seat(W)   each blamed duty has a world W of its own, in which it is kept on the site
%   site_test(Test)    the test reads nothing that the operator chooses
%   offered(R, P), needs(R, C, Truth)   a route of P, and what taking it means

#defined duty/1. #defined seat/1. #defined site_test/1. #defined offered/2. #defined needs/3.

world(W) :- seat(W).
:- site_test(Test), world(W), holds(W, Test), not holds(1, Test).
:- site_test(Test), world(W), not holds(W, Test), holds(1, Test).
out_of_reach :- world(W), not reached(W).  % always assumed false

{ seated(P, W) : duty(P) } 1 :- seat(W).
:- seated(P, W), seat(W - 1), not seated(Q, W - 1) : duty(Q), Q < P.
:- seated(P, W), violation(W, P).
blamed(P) :- seated(P, _).
blaming :- blamed(_).
size(W - 1) :- seated(_, W), not seated(_, W + 1).

{ taken(R) : offered(R, _) } 1.
routed :- taken(_).
:- taken(R), needs(R, C, true), not holds(1, C).
:- taken(R), needs(R, C, false), holds(1, C).
:- taken(R), offered(R, P), violation(1, P).
:- taken(R), offered(R, P), blamed(P).

% While this is assumed, clashes that were already found are barred.
{ afresh }.

% A trial works out only the conditions that it is asked, and that read something of a practice.
asked(C, true) :- reaches(_, C).
asked(C, Truth) :- needs(_, C, Truth).
asked(C, Truth) :- duty(P), route(broken(P), C, Truth).
asked(C, Truth) :- duty(P), precondition(broken(P), C, Truth).
practical(Test) :- test(Test), not site_test(Test).
practical(C) :- part(C, Part), practical(Part).
tried(C) :- asked(C, _).
tried(Part) :- worked_out(C), part(C, Part).
worked_out(C) :- tried(C), practical(C).

#show blamed/1.
#show taken/1.
#show site(Test) : site_test(Test), holds(1, Test).

% A trial is one practice, carried to whatever site world 1 has.
%   does(t, Test)     a test of the practice that holds
%   barred(t, G, O)   the practice is physically impossible where group G takes outcome O
#program trial(t).
#defined does/2. #defined barred/3.

true(t, Test) :- does(t, Test).
true(t, C) :- tried(C), not practical(C), holds(1, C).
true(t, C) :- worked_out(C), conjunction(C), true(t, Part) : part(C, Part).
true(t, C) :- worked_out(C), disjunction(C), part(C, Part), true(t, Part).
true(t, C) :- worked_out(C), gate(C, fails), part(C, Part), not true(t, Part).

value(t, C, true) :- asked(C, true), true(t, C).
value(t, C, false) :- asked(C, false), not true(t, C).

stuck(t) :- barred(t, G, O), takes(1, G, O).
stuck(t) :- not true(t, C) : reaches(_, C).
stuck(t) :- taken(R), needs(R, C, Truth), not value(t, C, Truth).
stuck(t) :- blamed(P), route(broken(P), C, Truth), value(t, C, Truth),
            value(t, D, Needed) : precondition(broken(P), D, Needed).
:- not stuck(t).
