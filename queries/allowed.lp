% allowed: the lawful practices that no other covers.
% Solved with cover.lp, for subset-minimal answers. One practice covers another if it relies on no
% more open facts and is no stricter: its own choices block no trigger that the other's leave open.

#defined planned/1.

needs(Resource) :- picked(Cluster, Move), uses(Cluster, Move, Resource).
strict(Cluster, Trigger) :- picked(Cluster, Move), planned(Cluster), blocks(Cluster, Move, Trigger),
                           threat(Trigger).

#show needs/1.
#show strict/2.
