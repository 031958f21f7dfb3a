extends(field).
% How a decision table is read. Its rows are numbered from 1, the first whose test holds gives the
% value, and the last has the test `otherwise`. `decision(Table, Term)` is the table as one term.

local(from_row(Table, Row, Value)) :- local(decides(Table, Row, otherwise, Value)).
local(from_row(Table, Row, if(Test, Value, Rest))) :-
    local(decides(Table, Row, Test, Value)), Test != otherwise, local(from_row(Table, Row + 1, Rest)).
local(decision(Table, Term)) :- local(from_row(Table, 1, Term)).
