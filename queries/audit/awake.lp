% The units that can apply to a case, given only which optional facts it states.

#defined unit/1.

awake(P) :- unit(P), not out_of_scope(P).

#show awake/1.
