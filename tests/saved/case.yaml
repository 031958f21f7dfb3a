# A field with two applications, as `pyrules new` lays one out.
format: 1
kind: field
name: Müller 40
depth_to_bedrock: 2-3 ft   # as the map gives it
depth_to_water_table: over 6 ft
soil_texture: [loam, silt loam]
slope: 2.5%
distance_to_private_well: "> 400 ft"
keeps_setbacks: yes
distance_to_closed_depression: none
established_crop: unknown
applications:
  - date: 2026-04-27
    method: injected
    incorporation_depth: 4 in
    rate: 12,000 gal/ac
    already_applied: yes
  - date: 2026-05-14
    method: surface
    rate: 12.5 tons/ac
