# Whey hauled to hayland in January: too much for frozen ground, and too near a creek.
# Invented: the plant, the site and its approval.
kind: landspreading
name: Whey on the creek field
site_approved: yes
distance_to_dwelling: 650 ft
distance_to_community_well: none
distance_to_private_well: 500 ft
distance_to_surface_water: 120 ft
buffer_strip: no
clearance_to_bedrock: 5-8 ft
clearance_to_groundwater: 6 ft
in_floodway: no
in_floodplain: no

industrial_waste: liquid
method: surface
rate: 9,000 gal/ac
frozen_or_snow: yes
chloride_this_year: 110 lb/ac
