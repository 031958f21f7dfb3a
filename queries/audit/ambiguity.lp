% ambiguity: one case, read as chosen in world 1 and with one reading changed in world 2.

world(1; 2).
:- test(Test), holds(1, Test), not holds(2, Test).
:- test(Test), holds(2, Test), not holds(1, Test).

1 { changed(Name, Value) : alternative(Name, Value) } 1.
:- changed(Name, Value), chosen(Name, Value).
read(1, Name, Value) :- chosen(Name, Value).
read(2, Name, Value) :- changed(Name, Value).
read(2, Name, Value) :- chosen(Name, Value), not changed(Name, _).

verdict(W, violation) :- violated(W).
verdict(W, undetermined) :- cautioned(W), not violated(W).
verdict(W, compliant) :- reached(W), not cautioned(W), not violated(W).
verdict(W, outside) :- world(W), not reached(W), not cautioned(W), not violated(W).
:- verdict(1, Verdict), verdict(2, Verdict).

#show turns(P) : violation(_, P).
