# A site with no application, for `pyrules allowed`.
# Soil figures: USDA NRCS Official Series Description, Kolberg (01/2011), typical pedon.
name: Kolberg loam
depth_to_bedrock: 29 in          # the series ranges from 20 to 40 in
soil_texture: loam
slope: 4%

# Invented: the rest of the site.
depth_to_water_table: over 6 ft
distance_to_private_well: 600 ft
keeps_setbacks: yes
distance_to_closed_depression: none
drains_to_closed_depression: no
long_term_no_till: no
established_crop: no
