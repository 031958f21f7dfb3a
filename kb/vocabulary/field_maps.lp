% What a map can say of a field. The distances at which to cut it come from the provisions.
governs(field).

% The sorts of feature from which a distance runs, and what a legend calls each.
measured_from(distance_to_community_well, community_well, "community well").
measured_from(distance_to_private_well, private_well, "private well").
measured_from(distance_to_conduit, conduit, "sinkhole or other conduit").
measured_from(distance_to_flow_channel, flow_channel, "flow channel").
measured_from(distance_to_closed_depression, closed_depression, "closed depression").
measured_from(distance_to_dwelling, dwelling, "dwelling").
measured_from(distance_to_surface_water, surface_water, "surface water").
measured_from(distance_to_navigable_water, navigable_water, "navigable water or wetland").

% A soil survey does not say which rock it met.
surveyed(soil_texture, surface_texture).
surveyed(slope, slope).
surveyed(depth_to_water_table, water_table).
surveyed(depth_to_any_bedrock, bedrock).
% So is the inside of a polygon in a layer of that sort of feature.
surveyed(open_water, surface_water).

% What a visit to the field could settle, and what to call that.
worth_finding(depth_to_bedrock, "probing").
worth_finding(upslope_of_conduit, "finding which side of the conduit is uphill").
worth_finding(upslope_of_well, "finding which side of the well is uphill").
