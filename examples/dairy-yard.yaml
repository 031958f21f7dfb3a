# A dairy yard with an open manure pile near a creek, and cows that have worn the bank bare.
# Invented: every fact. This is no real farm.
kind: livestock_operation
name: Dairy yard
storage_overflow: no
direct_runoff_to_waters: no

# The pile. These facts settle whether it is "unconfined".
pile_volume: 900 cu ft
pile_depth: 4 ft
pile_in_facility: no
pile_covered: no

# Its site. These settle whether it is in a "water quality management area".
distance_to_stream: 180 ft
distance_to_lake: none
susceptible_site: no
pile_on_potential_conduit: no

# The creek.
unlimited_access_to_waters: yes
animals_prevent_sod: yes
access_only_at_proper_crossings: no
