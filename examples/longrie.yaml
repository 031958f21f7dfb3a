# Liquid manure left on tilled ground, on a soil whose depth spans three legal bands.
# Soil figures: USDA NRCS Official Series Description, Longrie (08/2012).
name: Longrie sandy loam
depth_to_bedrock: 20-40 in
soil_texture: sandy loam
slope: 0-6%                      # the series' dominant range

# Invented: the site.
depth_to_water_table: over 6 ft
distance_to_private_well: 400 ft
keeps_setbacks: yes
distance_to_closed_depression: none
drains_to_closed_depression: no
long_term_no_till: no
established_crop: no

# Invented: the application and its A2809 rate.
date: 2025-10-14
manure: liquid
method: surface
rate: 12,000 gal/ac
a2809_rate: 14,000 gal/ac
pre_tillage: no
days_to_planting: 200 days
treated: no
time_to_runoff: none
frozen_or_snow: no
