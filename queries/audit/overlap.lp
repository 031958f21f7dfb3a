% overlap: two units that divide up the same facts both apply, and only one of them is broken.

#defined rivals/2.

alone(Unit, Other) :- rivals(Unit, Other), reached(1), not out_of_scope(Unit), out_of_scope(Other).
both(Unit, Other) :- rivals(Unit, Other), reached(1), not out_of_scope(Unit), not out_of_scope(Other).
stricter(Unit, Other) :- both(Unit, Other), broken_under(Unit), not broken_under(Other).

#show alone/2.
#show both/2.
#show stricter/2.
