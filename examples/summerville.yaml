# Careful practice cannot help: the whole series is under 2 ft to rock.
# Soil figures: USDA NRCS Official Series Description, Summerville (11/2021).
name: Summerville fine sandy loam
depth_to_bedrock: 10-20 in
soil_texture: sandy loam         # the USDA class of fine sandy loam
slope: 2-12%                     # the series' typical range

# Invented: the site.
depth_to_water_table: over 6 ft
keeps_setbacks: yes
distance_to_closed_depression: none
drains_to_closed_depression: no
long_term_no_till: no
established_crop: no

# Invented: the application and its A2809 rate.
date: 2025-05-06
manure: solid
method: incorporated
incorporation_time: 6 h
incorporation_depth: 3 in
rate: 10 tons/ac
a2809_rate: 25 tons/ac
days_to_planting: 5 days
treated: no
time_to_runoff: none
frozen_or_snow: no
