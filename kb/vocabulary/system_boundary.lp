% The one measurement that only a subsurface system needs. A site has it so that one can be tried.
governs(subsurface_absorption; site).

fact(distance_to_property_line, number("ft"), measurement, "distance to the property line",
     "How far is the nearest property boundary?").
riskier(distance_to_property_line, lower).
example(distance_to_property_line, "100 ft").
moved_by(distance_to_property_line, setback).
action(distance_to_property_line, "place the system {} from the property line").
