# Wash water from a cheese plant, mixed into a dairy's manure pit. NR 151.075 allows this on 30 in
# of soil; NR 214.17 asks for 36 in.
# Invented: the field, the mixture and the approval.
name: Pit mixture
depth_to_bedrock: 30 in
depth_to_any_bedrock: 30 in
depth_to_water_table: 6 ft
soil_texture: silt loam
slope: 2 %
keeps_setbacks: yes
distance_to_closed_depression: none

manure: liquid
method: injected
incorporation_depth: 4 in
pre_tillage: yes
rate: 9,000 gal/ac
a2809_rate: 14,000 gal/ac
frozen_or_snow: no

industrial_waste_share: 6 %
site_approved: yes
distance_to_dwelling: 700 ft
distance_to_surface_water: 900 ft
in_floodway: no
in_floodplain: no
chloride_this_year: 60 lb/ac
