% Can two depth bands bind one field, anywhere but on the edge that they share?
band("NR 151.075(10)"; "NR 151.075(11)").
:- band(Band), not in_force(Band).

on_edge :- at_least(depth_to_bedrock, middle_band_top), at_most(depth_to_bedrock, middle_band_top).
:- on_edge.
