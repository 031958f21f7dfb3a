format: 1
farm: Müller Dairy
files: [fields.csv, log.csv]
columns:
  Tract: name
  Size: acres
  Rock: depth_to_bedrock (in)
  log.csv: {Size: acres_applied, GPA: rate (gal/ac)}
set: {method: injected, incorporation_depth: 6 in, soil_texture: [loam, silt loam]}
readings: {band_edge: deeper}
evidence: {depth_to_bedrock: Probed in May 2025}
keep: [treatment]
