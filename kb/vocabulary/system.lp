% What a user can say about any land treatment system, or about a site for one, beyond waste.lp.
governs(system; site).

lever(monitoring, 7, now, "groundwater monitoring wells").
lever(setback, 10, now, "placing the system further away").

%%% Distances, each from the nearest part of the system

fact(distance_to_community_well, number("ft"), measurement, "distance to a community well",
     "How far is the nearest well of a community public water supply?").
fact(distance_to_private_well, number("ft"), measurement, "distance to another potable well",
     "How far is the nearest other well for drinking water?").

action(distance_to_dwelling, "place the system {} from the nearest dwelling").
local(setback(distance_to_community_well, "a community well";
              distance_to_private_well, "any other potable well")).
may_be_none(Distance) :- local(setback(Distance, _)).
riskier(Distance, lower) :- local(setback(Distance, _)).
example(Distance, "1,500 ft") :- local(setback(Distance, _)).
moved_by(Distance, setback) :- local(setback(Distance, _)).
action(Distance, ("place the system {} from ", Feature)) :- local(setback(Distance, Feature)).

%%% The ground, which no repair changes

fact(clearance_to_bedrock, depth, measurement, "clearance to bedrock",
     "How far below the system's bottom is rock of any kind?").
fact(clearance_to_groundwater, depth, measurement, "clearance to groundwater",
     "How far below the system's bottom is groundwater, at its natural level?").
may_be_none((clearance_to_bedrock; clearance_to_groundwater)).
riskier((clearance_to_bedrock; clearance_to_groundwater), lower).
example((clearance_to_bedrock; clearance_to_groundwater), "12 ft").

%%% Limits set case by case, each a list of {parameter, limit, actual}

fact(additional_limits, limits, optional, "additional limits",
     "What stricter limits has the department imposed under NR 214.05, and what is discharged?").
moved_by(additional_limits, discharge).

fact(high_contamination_risk, yes_no, optional, "raised risk of contamination",
     "Do the location, loading, soil or geology raise the risk to surface water or groundwater?").
fact(unusual_substances, yes_no, optional, "unusual substances",
     "Does the wastewater hold anything unusual for its type, in kind or in strength?").
fact(public_nuisance, yes_no, optional, "public nuisance", "Does the wastewater cause a public nuisance?").
says(high_contamination_risk, yes, "the risk of contamination is raised").
says(unusual_substances, yes, "the wastewater holds something unusual for its type").
says(public_nuisance, yes, "the wastewater causes a public nuisance").

%%% Monitoring wells, and asking for an exemption

fact(seeking_exemption, yes_no, optional, "seeking an exemption", "Do you mean to ask for an exemption?").
fact(system_status, choice, optional, "system status", "Is the system existing, new or being expanded?").
option(system_status, (existing; new; expanded)).
example(system_status, "existing").
fact(monitoring_wells, yes_no, measurement, "monitoring wells", "Does the system have groundwater monitoring wells?").
says(monitoring_wells, yes, "the system", "has monitoring wells").
says(monitoring_wells, no, "the system", "has no monitoring wells").
moved_by(monitoring_wells, monitoring).
action(monitoring_wells, yes, "have groundwater monitoring wells in place").
planned(monitoring_wells).
riskier(monitoring_wells, no).
example(monitoring_wells, "no").
fact(multi_level_wells, yes_no, measurement, "multi-level monitoring",
     "Do the monitoring wells form a multi-level system, with at least one well nest?").
says(multi_level_wells, yes, "the wells form a multi-level system").
says(multi_level_wells, no, "the wells form no multi-level system").
moved_by(multi_level_wells, monitoring).
planned(multi_level_wells).
action(multi_level_wells, yes, "make the wells a multi-level system, with a well nest").
riskier(multi_level_wells, no).
example(multi_level_wells, "no").
fact(highest_monthly_flow, number("gpd"), optional, "highest monthly average flow",
     "What was the highest monthly average flow of liquid waste in the past year?").
alias(highest_monthly_flow, "flow").
riskier(highest_monthly_flow, higher).
example(highest_monthly_flow, "12,000 gpd").
fact(plans_submitted_on, date, optional, "start of plan review", "When did the department get the complete plans?").
fact(public_notice_on, date, optional, "date of public notice",
     "When did the department give public notice of the permit?").

%%% Groundwater results. The user supplies NR 140's figures, but for those in kb/nr140/.

fact(preventive_action_limits, limits, optional, "preventive action limits",
     "What do the monitoring wells show against NR 140's preventive action limits, such as for chloride?").
fact(enforcement_standards, limits, optional, "enforcement standards",
     "What is found at the points of standards application, against NR 140's enforcement standards?").
fact(caused_by_background, yes_no, optional, "background concentration",
     "Has it been determined that the background level is what exceeds the enforcement standard?").
fact(preventive_limit_exemption, yes_no, permission, "exemption from a preventive action limit",
     "Does an exemption under NR 140.28 cover each preventive action limit that is exceeded?").
fact(enforcement_standard_exemption, yes_no, permission, "exemption from an enforcement standard",
     "Does an exemption under NR 140.28 cover each enforcement standard that is exceeded?").
relief((preventive_limit_exemption; enforcement_standard_exemption), "exemptions").

%%% Dates

fact(date, date, scope, "date", "As of what day is the system judged?").
default(date, "today").
example(date, "2026-05-04").

fact(no_longer_used, yes_no, optional, "end of use", "Is the system out of use for good?").
says(no_longer_used, yes, "the system", "is out of use for good").
says(no_longer_used, no, "the system", "is still in use").
fact(last_applied_on, date, optional, "last application", "When was waste last applied?").
fact(abandoned, yes_no, measurement, "abandonment", "Has the system been properly abandoned?").
says(abandoned, yes, "the system", "has been abandoned").
says(abandoned, no, "the system", "has not been abandoned").
fact(abandoned_on, date, optional, "date of abandonment", "When was the abandonment finished?").

fact(permit, choice, optional, "type of permit", "Is the discharge under a general or an individual WPDES permit?").
option(permit, (general; individual)).
example(permit, "individual").
fact(permit_notice_on, date, optional, "notice to apply",
     "When did the department's notice to apply for an individual permit arrive, with its form?").
fact(permit_applied, yes_no, measurement, "application for an individual permit",
     "Has the application for an individual permit been sent?").
says(permit_applied, yes, "the application", "has been sent").
says(permit_applied, no, "the application", "has not been sent").
fact(permit_applied_on, date, optional, "date of the application", "When was that application sent?").
riskier(permit_applied, no).
example((abandoned; permit_applied), "no").

%%% Duties that only a person can attest

fact(protects_surface_waters, yes_no, duty, "protection of waters and habitat",
     "Is the system run so as not to harm surface waters, wetlands or critical habitat?").
says(protects_surface_waters, no, "the system harms surface waters, wetlands or critical habitat").
fact(groundwater_impact_minimized, yes_no, duty, "least effect on groundwater",
     "Is the system designed and run to keep substances in groundwater as low as is feasible?").
says(groundwater_impact_minimized, no, "substances in groundwater are not kept as low as is feasible").
fact(safe_disposal, yes_no, duty, "safe disposal",
     "At abandonment, is material recycled, treated or disposed of without harm to health or the environment?").
says(safe_disposal, no, "material is not disposed of safely").
fact(soil_remediated, yes_no, duty, "soil clean-up",
     "Is any contaminated soil cleaned up under NR 720, or as the department directed?").
says(soil_remediated, no, "contaminated soil is not cleaned up").
fact(wells_conform, yes_no, duty, "monitoring well rules", "Do any monitoring wells follow NR 141?").
says(wells_conform, no, "the monitoring wells do not follow NR 141").
fact(eligibility_submitted, yes_no, duty, "eligibility for a general permit",
     "Was eligibility information sent before discharging under the general permit?").
says(eligibility_submitted, no, "eligibility information was not sent first").
fact(approved_sampling, yes_no, duty, "sampling procedures", "Are flow and samples taken as NR 218 or the permit says?").
says(approved_sampling, no, "sampling follows neither NR 218 nor the permit").
fact(approved_analysis, yes_no, duty, "methods of analysis", "Are samples analysed as NR 219 or the permit says?").
says(approved_analysis, no, "analysis follows neither NR 219 nor the permit").
fact(laboratory_certified, yes_no, duty, "laboratory certification",
     "Do laboratory data carry a certification under NR 149, or what the permit asks instead?").
says(laboratory_certified, no, "laboratory data lack the certification").

%%% Scope

fact(excluded_waste, choice, optional, "excluded waste", "Is the waste of a class that NR 214.02 leaves out, and of which?").
option(excluded_waste, (regulated_solid_waste; alcohol_fuel_waste; animal_waste; domestic_waste; private_sewage;
                        municipal_effluent; mining_backfill; cooling_water; silage_liquid; sewage_sludge;
                        landfilled_sludge; lime_sludge)).
example(excluded_waste, "cooling water").
fact(silage_on_site, number("tons"), measurement, "silage on the site",
     "What is the most sweet corn silage on the site at one time?").
read_when(silage_on_site, excluded_waste, silage_liquid).
riskier(silage_on_site, higher).
example(silage_on_site, "100 tons").
