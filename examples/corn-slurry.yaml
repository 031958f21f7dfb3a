# Dairy slurry for corn, with no A2809 rate to hand: it is worked out from the crop and the manure.
# Every value is invented.
name: Corn after corn
depth_to_bedrock: 28 in
soil_texture: silt loam
slope: 2%
depth_to_water_table: over 6 ft
keeps_setbacks: yes
distance_to_closed_depression: none
drains_to_closed_depression: no
long_term_no_till: no
established_crop: no

crop: corn
previous_crop: corn
manure_type: dairy slurry

date: 2026-05-04
manure: liquid
method: injected
incorporation_depth: 4 in
rate: 12,000 gal/ac
pre_tillage: yes
days_to_planting: 20 days
treated: no
time_to_runoff: none
frozen_or_snow: no
