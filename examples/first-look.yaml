# What is known before a site visit. All invented; the depth is a class of the state's Silurian map.
name: North 40
depth_to_bedrock: 2-5 ft
manure: liquid
method: surface
rate: 6,000 gal/ac
