% Two cases that are one step apart: world 1 on the safer side, world 2 on the riskier.
% step(Group, Fact, Safer, Riskier) gives the outcomes on each side of one threshold of a fact.
% demand(P, Kind) gives parallel provisions the same Kind, and a duty that is only attested none.

#defined step/4. #defined demand/2. #defined listed/1.
:- varies(Fact), not step(_, Fact, _, _).

% An exemption for one case, or a limit in its permit, says nothing about the law's own shape.
:- listed(Test), holds(_, Test).

#program group(g).
stepped(g) :- varies(Fact), step(g, Fact, Safer, Riskier), takes(1, g, Safer), takes(2, g, Riskier).
:- varied(g), not stepped(g).
