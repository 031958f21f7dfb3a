# A farm with a CAFO permit spreads on no-till ground in February. All of it is invented.
# NR 151.075 lets this manure lie on the surface. NR 243.14(7) does not.
name: Permitted dairy, east field
permitted_farm: yes
county: Manitowoc
depth_to_bedrock: 12 ft
soil_texture: silt loam
slope: 2%
depth_to_water_table: over 6 ft
keeps_setbacks: yes
distance_to_closed_depression: none
in_swqma: no
long_term_no_till: yes
established_crop: no

date: 2026-02-10
frozen_ground: no
snow_depth: 2 in
dry_matter: 11.5%      # liquid under NR 243, though A2809 would call it solid
method: surface
rate: 8,000 gal/ac
a2809_rate: 14,000 gal/ac
days_to_planting: 85 days
treated: no
