% What a user can say about ground on which industrial waste is spread, alone or mixed into manure.
governs(landspreading; site).
extends(field).

lever(buffer, 11, later, "a vegetative buffer strip").
lever(approval, 20, later, "the department's approval of the site").
lever(shallow_soil, 60, later, "the department's leave to use shallow soil").

fact(site_approved, yes_no, permission, "site approval", "Has the department approved this site for the waste?").
says(site_approved, yes, "the department", "has approved the site").
says(site_approved, no, "no approval of the site is held").
moved_by(site_approved, approval).
action(site_approved, yes, "get the department's approval of the site").

fact(distance_to_surface_water, number("ft"), measurement, "distance to surface water",
     "How far is the nearest surface water from ground that gets the waste?").
may_be_none(distance_to_surface_water).
riskier(distance_to_surface_water, lower).
example(distance_to_surface_water, "1,500 ft").
moved_by(distance_to_surface_water, setback).
action(distance_to_surface_water, "stay {} from surface water").

fact(buffer_strip, yes_no, measurement, "buffer strip", "Is a vegetative buffer strip kept between the site and that water?").
says(buffer_strip, yes, "a vegetative buffer strip is kept").
says(buffer_strip, no, "no vegetative buffer strip is kept").
moved_by(buffer_strip, buffer).
action(buffer_strip, yes, "keep a vegetative buffer strip beside the water").
riskier(buffer_strip, no).
example(buffer_strip, "no").

fact(shallow_soil_allowed, yes_no, permission, "leave to use shallow soil",
     "Has the department allowed less than the usual depth to bedrock or groundwater here?").
says(shallow_soil_allowed, yes, "the department", "has allowed a lesser depth").
says(shallow_soil_allowed, no, "the department", "has allowed no lesser depth").
moved_by(shallow_soil_allowed, shallow_soil).
action(shallow_soil_allowed, yes, "ask the department to allow the lesser depth, at a reduced rate").

fact(farmed_land, yes_no, scope, "land use", "Is the site farmed, whether as cultivated cropland, a tree plantation, pasture or hayland?").
default(farmed_land, "yes").
says(farmed_land, no, "the site", "is not cropland, plantation, pasture or hayland").
