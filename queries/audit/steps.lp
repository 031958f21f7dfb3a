% Two cases that are one step apart: world 1 on the safer side, world 2 on the riskier.
% step(Group, Fact, Safer, Riskier, Threshold) gives the outcomes on each side of one threshold.
% demand(P, Kind) gives parallel provisions the same Kind, and a duty that is only attested none.

#defined step/5. #defined demand/2. #defined listed/1.

% An exemption for one case, or a limit in its permit, says nothing about the law's own shape.
:- listed(Test), holds(_, Test).

#program group(g).
crosses(Fact, Threshold) :- varies(Fact), step(g, Fact, Safer, Riskier, Threshold),
                            takes(1, g, Safer), takes(2, g, Riskier).
% A step lies on a line of neighbours.lp, so the lines themselves need not be given.
on_line(g) :- step(g, Fact, _, _, Threshold), crosses(Fact, Threshold).
