# The application suits the depth to rock, so the water table decides.
# Soil figures: USDA NRCS Official Series Description, Bonduel (11/2011), typical pedon.
name: Bonduel loam
depth_to_bedrock: 37 in          # the series ranges from 20 to 40 in
soil_texture: loam
slope: 1%

# The series has a perched, seasonal water table at 1 to 2 ft. NR 151.075(3) speaks of the
# "apparent" water table, which a perched one may not be. So the depth is left open from 1 ft down.
# Were it 1-2 ft, all of that range would be barred, 24 in included.
depth_to_water_table: at least 1 ft

# Invented: the rest of the site.
keeps_setbacks: yes
distance_to_closed_depression: none
drains_to_closed_depression: no
long_term_no_till: no
established_crop: no

# Invented: the application and its A2809 rate.
date: 2025-04-28
manure: liquid
method: injected
incorporation_depth: 4 in
pre_tillage: yes
rate: 9,000 gal/ac
a2809_rate: 14,000 gal/ac
days_to_planting: 14 days
treated: no
time_to_runoff: none
frozen_or_snow: no
