# An invented dairy in eastern Wisconsin. Its fields, rock, soils, wells and log are all made up,
# and say nothing of the real ground at these coordinates.
#
#   pyrules map examples/ridge-view/farm.yaml
#   pyrules plan examples/ridge-view/farm.yaml
#   pyrules check examples/ridge-view/farm.yaml
format: 1
farm: Ridge View (invented)
files: [fields.csv, log.csv]

# True of the whole farm, so no table needs a column for it.
set:
  distance_to_community_well: none
  drains_to_closed_depression: no

# The names in this attribute are those in the tables.
boundaries: {file: fields.geojson, name: FIELD_NAME}

layers:
  # Classes of depth to Silurian dolomite, as on the state's map.
  - {file: depth.geojson, columns: {CLASS: mapped_depth}}
  # A corner of North 80 was probed. A measured depth takes the place of the class.
  - {file: probed.geojson, columns: {DEPTH: depth_to_bedrock}}
  # With a Web Soil Survey download, write {file: download.zip, is: soil_survey} instead.
  - file: soils.geojson
    columns: {TEXTURE: soil_texture, SLOPE: slope, WATER: depth_to_water_table}

  # Setbacks run from these. Each layer is taken to hold every such feature, on the farm or off it.
  - {file: wells.csv, is: private_well, accuracy: 10 ft}
  - {file: sinkholes.geojson, is: conduit}
  - {file: channels.geojson, is: flow_channel}
  - {file: depressions.geojson, is: closed_depression}

# What `pyrules plan` is to place, and with what.
plan:
  from: 2026-10-01
  to: 2026-11-15
  haul_cost: [0.002 $/gal/mi, 0.50 $/ton/mi]
  sources:
    - {name: Pit, manure: liquid, amount: "2,000,000 gal", load: "7,300 gal", treated: no}
    - {name: Pack, manure: solid, amount: 600 tons, load: 12 tons, treated: no}
  equipment:
    - {name: Injector, method: injected, incorporation_depth: 4 in, pre_tillage: yes,
       time_to_runoff: none, rate: "5,000-20,000 gal/ac", cost: 0.012 $/gal}
    - {name: Spreader, method: incorporated, incorporation_time: 24 h, incorporation_depth: 4 in,
       time_to_runoff: none, rate: 8-30 tons/ac, cost: 4 $/ton}
