# An invented farm's plan for the fall. docs/walk.md shows how this file was made.
format: 1
farm: Ledge Road (invented)
files: [fields.csv, fall/planned.csv]

columns:
  planned.csv:
    Ac: acres_applied (ac)
    GPA: rate (gal/ac)
    Knife: incorporation_depth (in)

set:
  method: injected
  pre_tillage: yes
  treated: no
  spreader_volume: 7,300 gal

keep: [treatment, no_till]
