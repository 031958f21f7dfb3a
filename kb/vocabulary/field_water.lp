% Two bodies of rules each ask how near the water is, and the answers must agree.
extends(field).

impossible(all(stated(distance_to_bank), less_than(distance_to_bank, distance_to_surface_water)),
           "a bank is the edge of surface water, so it cannot be nearer than any surface water").
