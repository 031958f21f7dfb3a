% Lets each world be any completion of a case.
%
% The solver never sees a number, only whether each test holds. Tests that the case settles are
% fixed by assumption. Open tests that share a fact form a group, and each group takes one of the
% joint outcomes that its facts can really give.

{ holds(W, Test) } :- world(W), test(Test).
#defined alternative/2.
{ chosen(Name, Value) } :- alternative(Name, Value).
#show.

% Grounded once for each distinct group that a case brings.
#program group(g).
#defined outcome/2. #defined passes/3. #defined covers/2.

{ used(g) }.
1 { takes(W, g, Outcome) : outcome(g, Outcome) } 1 :- used(g), world(W).
:- takes(W, g, Outcome), passes(g, Outcome, Test), not holds(W, Test).
:- takes(W, g, Outcome), covers(g, Test), not passes(g, Outcome, Test), holds(W, Test).
