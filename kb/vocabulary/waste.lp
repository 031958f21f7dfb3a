% What a user can say wherever industrial waste goes on land: in a system, or mixed into manure.
governs(system; site).
extends(field).

%%% Levers. Redesign comes first, then a neighbour's consent, and an exemption last.

lever(operation, 1, now, "how the system is run").
lever(discharge, 4, now, "a smaller or cleaner discharge").
lever(demonstration, 30, later, "a demonstration to the department").
lever(consent, 40, later, "the neighbours' written consent").
lever(exemption, 100, later, "a written exemption from the department").
last_resort(exemption).

%%% Dwellings

fact(distance_to_dwelling, number("ft"), measurement, "distance to a dwelling",
     "How far is the nearest house or other inhabited dwelling?").
may_be_none(distance_to_dwelling).
riskier(distance_to_dwelling, lower).
example(distance_to_dwelling, "1,500 ft").
moved_by(distance_to_dwelling, setback).

fact(dwelling_consent, yes_no, permission, "neighbours' consent",
     "Have the owners and occupants of every affected house or other dwelling agreed in writing to a shorter distance?").
says(dwelling_consent, yes, "the affected owners and occupants have consented in writing").
says(dwelling_consent, no, "no written consent is held").
moved_by(dwelling_consent, consent).
action(dwelling_consent, yes, "get written consent from every affected owner and occupant").

fact(ordered_dwelling_distance, number("ft"), optional, "distance that the department set",
     "Has the department required a greater distance from dwellings, and what is it?").
exact(ordered_dwelling_distance).
riskier(ordered_dwelling_distance, higher).
example(ordered_dwelling_distance, "750 ft").

%%% Floods

fact(in_floodway, yes_no, measurement, "floodway", "Does any of the system lie in the floodway?").
says(in_floodway, yes, "the site", "is in the floodway").
says(in_floodway, no, "the site", "is outside the floodway").
fact(in_floodplain, yes_no, measurement, "floodplain", "Does any of the system lie in the floodplain?").
says(in_floodplain, yes, "the site", "is in the floodplain").
says(in_floodplain, no, "the site", "is outside the floodplain").

fact(operated_when_flooded, yes_no, practice, "operation during floods",
     "Is the system run while the floodplain is flooded?").
read_when(operated_when_flooded, in_floodplain, yes).
says(operated_when_flooded, yes, "the system runs during floods").
says(operated_when_flooded, no, "the system stops during floods").
moved_by(operated_when_flooded, operation).
action(operated_when_flooded, no, "stop the system while the floodplain is flooded").
riskier((in_floodway; in_floodplain; operated_when_flooded), yes).
example((in_floodway; in_floodplain; operated_when_flooded), "no").

fact(conforms_to_floodplain_rules, yes_no, duty, "floodplain rules", "Does the system conform to NR 116?").
says(conforms_to_floodplain_rules, no, "the system does not conform to NR 116").

%%% The waste

fact(toxic_substances, yes_no, scope, "toxic or hazardous substances",
     "Does the discharge hold toxic or hazardous substances, or sludge classed as such?").
says(toxic_substances, yes, "the discharge holds toxic or hazardous substances").
says(toxic_substances, no, "the discharge holds no toxic or hazardous substance").
fact(hazardous_waste, yes_no, scope, "hazardous waste", "Is any of the discharge a hazardous waste?").
says(hazardous_waste, yes, "hazardous waste is discharged").
says(hazardous_waste, no, "no hazardous waste is discharged").
fact(well_injection, yes_no, scope, "injection through a well", "Is any pollutant put underground through a well?").
says(well_injection, yes, "a pollutant is injected through a well").
says(well_injection, no, "nothing is injected through a well").
default((toxic_substances; hazardous_waste; well_injection), "no").

fact(toxic_demonstration, yes_no, permission, "demonstration that the amounts are harmless",
     "Has the department been shown that the amounts are too small to pollute or to exceed NR 140?").
says(toxic_demonstration, yes, "the department", "has been shown that the amounts are harmless").
says(toxic_demonstration, no, "the department", "has not been shown that the amounts are harmless").
moved_by(toxic_demonstration, demonstration).
action(toxic_demonstration, yes, "show the department that the amounts are too small to pollute or to exceed NR 140").

fact(viable_pathogens, yes_no, optional, "viable pathogens",
     "Does the waste hold live pathogens, as that of a meat or poultry plant may?").
says(viable_pathogens, yes, "the waste holds viable pathogens").
says(viable_pathogens, no, "the waste holds no viable pathogens").
fact(crops_eaten_raw, yes_no, measurement, "crops eaten raw", "Does the land grow crops that people may eat raw?").
says(crops_eaten_raw, yes, "the land grows crops that may be eaten raw").
says(crops_eaten_raw, no, "the land grows no crop that may be eaten raw").
riskier((toxic_substances; hazardous_waste; well_injection; viable_pathogens; crops_eaten_raw), yes).
example((viable_pathogens; crops_eaten_raw), "no").

%%% The permit, with its limits as a list of {parameter, limit, actual}

fact(discharge_permitted, yes_no, duty, "WPDES permit", "Does a WPDES permit authorize putting this waste on land?").
says(discharge_permitted, no, "no WPDES permit authorizes it").
fact(limits, limits, optional, "permit limits",
     "What limits does the permit set, such as for chloride, nitrogen or BOD, and what is discharged?").
moved_by(limits, discharge).

fact(exemptions, citations, permission, "exemptions",
     "From which provisions has the department exempted the system in writing?").
relief(exemptions, "exemptions").
moved_by(exemptions, exemption).
action(exemptions, "ask the department for a written exemption from {}").
