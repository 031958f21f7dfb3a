# A ridge and furrow system in a floodplain, whose borings leave the depth to groundwater in doubt.
# Invented: the plant and its site.
kind: ridge_and_furrow
name: Creamery ridge and furrow
distance_to_dwelling: 380 ft
dwelling_consent: yes
distance_to_community_well: none
distance_to_private_well: 300 ft
clearance_to_bedrock: 12 ft
clearance_to_groundwater: 4-7 ft
in_floodway: no
in_floodplain: yes
operated_when_flooded: no
