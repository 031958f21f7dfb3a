% dead: shows what matters in some case. Whatever is never shown is dead.

matters(P) :- violation(1, P), reached(1).
matters(P, Option) :- relies_on(P, Option), reached(1).

% An exception matters when it alone lifts a demand that is not met.
unmet(P) :- requires(P, C), not holds(1, C).
unmet(P) :- prohibits(P, C), holds(1, C).
other_exception(P, C) :- precondition(broken(P), C, false), precondition(broken(P), Other, false),
                         Other != C, holds(1, Other).
matters(Unit, C) :- unless(Unit, C), holds(1, C), under(P, Unit), unmet(P), reached(1),
                    not out_of_scope(P), not other_exception(P, C).

#show matters/1.
#show matters/2.
