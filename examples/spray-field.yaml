# A cannery's spray field. Most of its section is unread, so it can never be called compliant.
# Invented: the cannery, the site and the sample.
kind: spray_irrigation
name: Cannery spray field
clearance_to_bedrock: 20 ft
clearance_to_groundwater: 8 ft
in_floodway: no
in_floodplain: yes
operated_when_flooded: yes
highest_monthly_flow: 60,000 gpd
monitoring_wells: no
