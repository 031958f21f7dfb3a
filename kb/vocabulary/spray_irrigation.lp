% What a user can say about spray irrigation, beyond what holds for every system.
governs(spray_irrigation).
kind(spray_irrigation, "a spray irrigation system for industrial wastewater").
belongs_to(spray_irrigation, system).

% This system's bottom is the ground surface.
alias(clearance_to_bedrock, "depth_to_any_bedrock").
alias(clearance_to_groundwater, "depth_to_water_table").

fact(ponding_prevented, yes_no, duty, "ponding and runoff",
     "Do the spray intensity, volume and rest periods let the topsoil take in and hold the water, without ponding or runoff?").
says(ponding_prevented, no, "the loading", "is more than the topsoil takes in and holds").
fact(sections_isolable, yes_no, duty, "resting one section", "Can one section rest while the others are loaded?").
says(sections_isolable, no, "no section can be rested alone").
fact(even_distribution, yes_no, duty, "even distribution", "Are the nozzles laid out to spread the wastewater evenly?").
says(even_distribution, no, "the nozzles spread unevenly").
fact(nozzles_suitable, yes_no, duty, "spray nozzles", "Are the nozzle openings sized against plugging?").
says(nozzles_suitable, no, "the nozzles are prone to plugging").
