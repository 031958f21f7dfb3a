extends(field).
% Kewaunee County's seasonal ban. It is known only from a quotation, so it is a caution.
local(county_encoded(kewaunee)).

provision("Kewaunee County ch. 30", not_obtained,
  "Reportedly bans spreading from {kewaunee_start} through {kewaunee_end} on under {kewaunee_depth} of soil over carbonate bedrock, without a written exemption.").
reported("Kewaunee County ch. 30", "https://www.dcec-wi.org/blog/public-health-and-groundwater-protection-ordinance").
figure(kewaunee_start, "January 1", "Kewaunee County ch. 30").
figure(kewaunee_end, "April 15", "Kewaunee County ch. 30").
figure(kewaunee_depth, "20 ft", "Kewaunee County ch. 30").

fact(kewaunee_exemption, yes_no, permission, "Kewaunee County exemption",
     "Has Kewaunee County's Land and Water Conservation Committee given a written exemption?").
relief(kewaunee_exemption, "exemptions").
says(kewaunee_exemption, yes, "the county", "has given a written exemption").
says(kewaunee_exemption, no, "the county", "has given no written exemption").
lever(county_exemption, 30, later, "a written exemption from the county").
last_resort(county_exemption).
moved_by(kewaunee_exemption, county_exemption).
action(kewaunee_exemption, yes, "get a written exemption from Kewaunee County").

applies("Kewaunee County ch. 30", all(is(county, kewaunee), fails(is(method, grazing)))).
unless("Kewaunee County ch. 30", is(kewaunee_exemption, yes)).
caution("Kewaunee County ch. 30",
        all(during(date, kewaunee_start, kewaunee_end), less_than(depth_to_bedrock, kewaunee_depth)),
        advising("The county reportedly bans spreading from {kewaunee_start} through {kewaunee_end} on under {kewaunee_depth} of soil.",
                 "Spread on another day, or ask the county for a written exemption. If one is held, state kewaunee_exemption: yes.")).
note(not_checked, "Kewaunee County ch. 30", is(county, kewaunee),
     "The county's ordinances could not be obtained. Only the seasonal ban is checked, as reported, and not for land that merely drains to shallow soil.").
topic("Kewaunee County ch. 30", "Kewaunee County's ordinances, beyond the seasonal ban").
