# A site with no system chosen. A pond's groundwater mound would rise too far here; furrows fit.
# Invented: the site and its mound calculation.
kind: site
name: East parcel
distance_to_dwelling: 900 ft
distance_to_community_well: 3,000 ft
distance_to_private_well: 600 ft
clearance_to_bedrock: 14 ft
clearance_to_groundwater: 6 ft
mound_height: 2 ft
in_floodway: no
in_floodplain: no
