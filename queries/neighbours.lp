% Two completions of a case that differ in one open fact, read in the same way.

world(1; 2).
read(W, Name, Value) :- world(W), chosen(Name, Value).

#defined fact/1.
1 { varies(Fact) : fact(Fact) } 1.

#program group(g).
#defined line/4. #defined member/2.

% A line holds the outcomes that one fact can give while the group's other facts stay put.
varied(g) :- varies(Fact), member(g, Fact).
on_line(g) :- varies(Fact), line(g, Fact, Line, First), line(g, Fact, Line, Second),
              takes(1, g, First), takes(2, g, Second).
:- used(g), varied(g), not on_line(g).
:- not varied(g), takes(1, g, Outcome), not takes(2, g, Outcome).
