# Solid manure in Kewaunee County in early April. All of it is invented.
name: Back 20
county: Kewaunee
depth_to_bedrock: 12 ft
slope: 2%
depth_to_water_table: over 6 ft
keeps_setbacks: yes
distance_to_closed_depression: none

date: 2026-04-10
manure: solid
method: surface
rate: 15 tons/ac
