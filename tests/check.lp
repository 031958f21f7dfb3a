% check: what some completion of the case breaks, and what some completion does not.
% Solved for brave consequences; what no completion spares is broken in all of them.

world(1).

% At most one reading is changed at a time, to see which ones the verdict turns on.
{ changed(Name, Value) : alternative(Name, Value) } 1.
:- changed(Name, Value), chosen(Name, Value).
read(1, Name, Value) :- changed(Name, Value).
read(1, Name, Value) :- chosen(Name, Value), not changed(Name, _).

as_chosen :- not changed(_, _).
variant(chosen) :- as_chosen.
variant(reading(Name, Value)) :- changed(Name, Value).

#show Finding : as_chosen, found(1, Finding).
#show absent(Finding) : as_chosen, finding(Finding), not found(1, Finding).
#show compelled(yes) : as_chosen, compelled(1).
#show compelled(no) : as_chosen, not compelled(1).
#show violated(Variant) : variant(Variant), violated(1).
#show clean(Variant) : variant(Variant), not violated(1).
#show cautioned(Variant) : variant(Variant), cautioned(1).
#show reached(Variant) : variant(Variant), reached(1).
