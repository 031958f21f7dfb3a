% The predicates that `pyrules query` offers; docs/research.md describes them.
%
% Every predicate of a query is given the prefix query_, so its names cannot clash with ours.
% The loader adds provision/1, and a rule for each value, comparison and use of meets
% that the query asks about. It turns the query's #show statements into shown/1.

#defined shown/1.

world(1).
read(1, Name, Value) :- chosen(Name, Value).

query_provision(P) :- provision(P).
query_under(P, Unit) :- enclosed(P, Unit).
query_violation(P) :- violation(1, P).
query_lawful :- not violated(1).
query_reached :- reached(1).
query_cautioned :- cautioned(1).

out_of_force(P) :- under(P, Unit), applies(Unit, C), not holds(1, C).
out_of_force(P) :- under(P, Unit), unless(Unit, C), holds(1, C).
query_in_force(P) :- provision(P), not out_of_force(P).

#show shown/1.
