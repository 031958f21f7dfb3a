% redundant: a provision that can be broken, but never alone.

broken(P) :- violation(1, P), reached(1).
accompanied(P) :- broken(P), broken(Other), Other != P.
broken_alone(P) :- broken(P), not accompanied(P).

#show broken/1.
#show broken_alone/1.
