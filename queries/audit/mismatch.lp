% mismatch: provisions that treat the same thing differently. Limits and provisions are numbered.
%   limit(L, P, Direction, Figure, Edge)   Edge: whether a value exactly at the figure passes
%   subject(L, Quantity)  counts(L, Fact)  dimension(L, Unit)
%   place(P, Parent, Position)  demand(P, Kind)  exception(P, Fact)
%   excused(P, Fact)   by its own exception or by that of a unit above it

#defined limit/5. #defined subject/2. #defined counts/2. #defined dimension/2.
#defined place/3. #defined demand/2. #defined exception/2. #defined excused/2.

sibling(P, Q) :- place(P, Parent, _), place(Q, Parent, _), P != Q.
alike(P, Q) :- demand(P, Kind), demand(Q, Kind), P != Q.
parallel(P, Q) :- alike(P, Q).
parallel(P, Q) :- place(P, _, Position), place(Q, _, Position), P != Q.
same_subject(L, M) :- subject(L, Quantity), subject(M, Quantity).

% One figure, which passes in one provision and fails in another.
other_edge(L, M, P, Q) :- limit(L, P, Direction, Figure, fails), limit(M, Q, Direction, Figure, passes), P != Q.
edge(L, M) :- other_edge(L, M, _, _), same_subject(L, M).
edge(L, M) :- other_edge(L, M, P, Q), sibling(P, Q), dimension(L, Unit), dimension(M, Unit).

% One figure, against which one provision counts a fact that its parallel leaves out.
weighs(P, Figure, Fact) :- limit(L, P, _, Figure, _), counts(L, Fact).
measure(L, M) :- limit(L, P, Direction, Figure, _), limit(M, Q, Direction, Figure, _), parallel(P, Q),
                 counts(L, Shared), counts(M, Shared), counts(L, Fact), not weighs(Q, Figure, Fact).

% One quantity with two figures. A table has many, and its rows are not compared.
table(L) :- limit(L, P, Direction, _, _), limit(M, P, Direction, _, _), same_subject(L, M), L != M.
figure(L, M) :- limit(L, P, Direction, Figure, _), limit(M, Q, Direction, Other, _), Figure != Other,
                parallel(P, Q), same_subject(L, M), not table(L), not table(M).

% An exception that is missing from a like demand, or from a sibling that shares the others.
kin(P, Q) :- alike(P, Q).
kin(P, Q) :- sibling(P, Q), exception(P, Fact), exception(Q, Fact).
lacks(P, Q, Fact) :- kin(P, Q), exception(P, Fact), not excused(Q, Fact).

#show edge/2. #show measure/2. #show figure/2. #show lacks/3.
