% fix: the least sets of levers and provisos that make the case compliant.
% Solved with cover.lp, for subset-minimal answers.

needs(Resource) :- picked(Cluster, Move), uses(Cluster, Move, Resource).

#show needs/1.
