# A compliant application on deeper soil.
# Soil figures: USDA NRCS Official Series Description, Kewaunee (01/2011), typical pedon.
name: Kewaunee silt loam
soil_texture: silt loam
slope: 3%
depth_to_bedrock: over 60 in     # the pedon ends at 60 in without meeting rock

# Invented: the rest of the site.
depth_to_water_table: over 6 ft
distance_to_private_well: 500 ft
keeps_setbacks: yes
distance_to_closed_depression: none
drains_to_closed_depression: no
long_term_no_till: no
established_crop: no

# Invented: the application and its A2809 rate.
date: 2025-10-20
manure: liquid
method: injected
incorporation_depth: 5 in
pre_tillage: yes
pre_tillage_depth: 8 in
rate: 12,000 gal/ac
a2809_rate: 14,000 gal/ac
days_to_planting: 195 days
treated: no
time_to_runoff: none
frozen_or_snow: no
