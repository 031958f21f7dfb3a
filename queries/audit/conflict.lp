% conflict: a site on which each of some duties can be kept, but no practice keeps them all.
% With a route chosen: no practice that takes the route keeps them, though the route is open.
%
%   duty(P), seat(W)  each blamed duty has a world W of its own, in which it is kept on the site
%   site_test(Test)   the test reads nothing that the operator chooses
%   choice(G, O), gives(G, O, Test), spans(G, Test)   the outcomes of groups that practice moves
%   offered(R, P), needs(R, C, Truth)                 a route of P, and what taking it means

#defined duty/1. #defined seat/1. #defined site_test/1. #defined choice/2. #defined gives/3. #defined spans/2.
#defined offered/2. #defined needs/3.

world(W) :- seat(W).
:- site_test(Test), world(W), holds(W, Test), not holds(1, Test).
:- site_test(Test), world(W), not holds(W, Test), holds(1, Test).
out_of_reach :- world(W), not reached(W).  % always assumed false

{ seated(P, W) : duty(P) } 1 :- seat(W).
:- seated(P, W), seat(W - 1), not seated(Q, W - 1) : duty(Q), Q < P.
blamed(P) :- seated(P, _).
:- seated(P, W), violation(W, P).

{ taken(R) : offered(R, _) } 1.
routed :- taken(_).
:- taken(R), needs(R, C, true), not holds(1, C).
:- taken(R), needs(R, C, false), holds(1, C).
:- taken(R), offered(R, P), violation(1, P).
:- taken(R), offered(R, P), blamed(P).

% "For every practice", by saturation: an answer survives only if each trial is `stuck`.
% So the trial is evaluated without negation, as value(Condition, true | false).
moved(G) :- choice(G, _).
trial(G, O) : choice(G, O) :- moved(G).
trial(G, O) :- stuck, choice(G, O).
:- not stuck.

free(Test) :- spans(_, Test), not site_test(Test).
value(Test, true) :- test(Test), not free(Test), holds(1, Test).
value(Test, false) :- test(Test), not free(Test), not holds(1, Test).
value(Test, true) :- free(Test), trial(G, O), gives(G, O, Test).
value(Test, false) :- free(Test), trial(G, O), spans(G, Test), not gives(G, O, Test).
value(C, true) :- reading(C, _, _), holds(1, C).
value(C, false) :- reading(C, _, _), not holds(1, C).
value(C, true) :- conjunction(C), value(Part, true) : part(C, Part).
value(C, false) :- conjunction(C), part(C, Part), value(Part, false).
value(C, true) :- disjunction(C), part(C, Part), value(Part, true).
value(C, false) :- disjunction(C), value(Part, false) : part(C, Part).
opposite(true, false; false, true).
value(C, Truth) :- gate(C, fails), part(C, Part), value(Part, Other), opposite(Truth, Other).

% A trial is stuck if it is not on this site, leaves the law's reach, leaves the route,
% or breaks a blamed duty.
stuck :- trial(G, O), site_test(Test), gives(G, O, Test), not holds(1, Test).
stuck :- trial(G, O), site_test(Test), spans(G, Test), not gives(G, O, Test), holds(1, Test).
stuck :- value(C, false) : reaches(_, C).
stuck :- taken(R), needs(R, C, Truth), opposite(Truth, Other), value(C, Other).
stuck :- blamed(P), route(broken(P), C, Truth), value(C, Truth),
         value(D, Needed) : precondition(broken(P), D, Needed).

#show blamed/1.
#show taken/1.
