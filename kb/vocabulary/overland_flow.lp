% What a user can say about an overland flow system, beyond what holds for every system.
governs(overland_flow).
kind(overland_flow, "an overland flow system for industrial wastewater").
belongs_to(overland_flow, system).

fact(cuttings_per_year, whole(""), practice, "number of cuttings a year",
     "How many times a year is the cover crop cut and the cuttings removed?").
moved_by(cuttings_per_year, operation).
action(cuttings_per_year, "cut the crop and remove the cuttings {} times a year").
riskier(cuttings_per_year, lower).
example(cuttings_per_year, "2").

fact(follows_management_plan, yes_no, duty, "management plan", "Was a management plan submitted, and is it followed as approved?").
says(follows_management_plan, no, "no management plan is submitted and followed").
