% What a user can say about the spreading of sludge, beyond what holds for every system.
governs(sludge_spreading).
kind(sludge_spreading, "the spreading of industrial sludge").
belongs_to(sludge_spreading, system).

fact(vehicles_tight, yes_no, duty, "spills and leaks", "Do the vehicles haul and spread the sludge without spilling or leaking?").
says(vehicles_tight, no, "a vehicle spills or leaks").

fact(keeps_moving, yes_no, practice, "forward motion", "Does the vehicle keep moving forward while it spreads?").
says(keeps_moving, yes, "the vehicle keeps moving").
says(keeps_moving, no, "the vehicle spreads while it stands").
moved_by(keeps_moving, operation).
action(keeps_moving, yes, "keep the vehicle moving forward while it spreads").

lever(equipment, 5, now, "other spreading equipment").
fact(high_pressure_nozzle, yes_no, practice, "high pressure nozzle", "Does the vehicle have a high pressure nozzle that spreads evenly?").
says(high_pressure_nozzle, yes, "a high pressure nozzle spreads the sludge evenly").
says(high_pressure_nozzle, no, "the vehicle", "has no such nozzle").
moved_by(high_pressure_nozzle, equipment).
action(high_pressure_nozzle, yes, "use a high pressure nozzle that spreads evenly").
riskier((keeps_moving; high_pressure_nozzle), no).
example((keeps_moving; high_pressure_nozzle), "no").

fact(follows_management_plan, yes_no, duty, "management plan", "Was a management plan submitted, and is it followed as approved?").
says(follows_management_plan, no, "no management plan is submitted and followed").
