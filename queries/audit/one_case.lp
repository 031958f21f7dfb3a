% One case under the chosen readings, and what several analyses ask about it.

world(1).
read(W, Name, Value) :- world(W), chosen(Name, Value).

% Out of scope: the unit, or one above it, does not apply. Exceptions are not looked at.
out_of_scope(P) :- under(P, Unit), applies(Unit, C), not holds(1, C).
broken_under(Unit) :- violation(1, P), under(P, Unit).
lawful :- reached(1), not violated(1).

% An option is one of the ways in which a provision lets its demand be met.
option(P, Option) :- requires(P, C), gate(C, any), part(C, Option).
other_option_met(P, Option) :- option(P, Option), option(P, Other), Other != Option, holds(1, Other).
relies_on(P, Option) :- option(P, Option), holds(1, Option), not other_option_met(P, Option),
                        not lifted(1, broken(P)).
