% bypass: a lawful case that is over the limit in one option, because it takes another.
%
%   ceiling(Test)   the test holds while the amount keeps under some limit

#defined ceiling/1.

within(Option, Option) :- option(_, Option).
within(Option, Part) :- within(Option, C), part(C, Part).

% Of a table, only the row for this case is in play.
in_play(Option, Option) :- option(_, Option).
in_play(Option, Part) :- in_play(Option, C), gate(C, (all; any)), part(C, Part).
in_play(Option, Body) :- in_play(Option, C), gate(C, cases), part(C, Row), guard(Row, Guard),
                         holds(1, Guard), body(Row, Body).

passed(P, Route, Option, Test) :- lawful, relies_on(P, Route), option(P, Option),
                                  in_play(Option, Test), ceiling(Test), not holds(1, Test),
                                  not within(Route, Test).

#show passed/4.
