# Wider margins, for the county’s draft.
format: 1
ban_depth: 3 ft
community_well_setback: 1,500 ft
table_1(sand, shallow): 5,000 gal/ac
