# A cheese plant's absorption pond: too near a house, steep outside, and over its chloride limit.
# Invented: the plant, its site and its permit.
kind: absorption_pond
name: Cheese plant pond
distance_to_dwelling: 420 ft
distance_to_community_well: 2,600 ft
distance_to_private_well: 450 ft
clearance_to_bedrock: 18 ft
clearance_to_groundwater: 9-11 ft
mound_height: 2.5 ft
in_floodway: no
in_floodplain: no

cells: 3
storage_pond: no
dike_top_width: 10 ft
outside_slope: "2.5:1"
inside_slope: "2:1"
freeboard: 18 in
hydraulic_rate: 8,000 gal/ac/day

limits:
  - {parameter: chloride, limit: 250 mg/L, actual: 310 mg/L}
  - {parameter: total nitrogen, limit: 10 mg/L, actual: 8 mg/L}
