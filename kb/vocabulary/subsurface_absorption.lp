% What a user can say about a subsurface absorption system, beyond what holds for every system.
governs(subsurface_absorption).
kind(subsurface_absorption, "a subsurface absorption system for industrial wastewater").
belongs_to(subsurface_absorption, system).

fact(wash_water, yes_no, scope, "laundry or vehicle wastewater",
     "Is the wastewater from a commercial laundry, a laundromat, or the cleaning or repair of motor vehicles?").
default(wash_water, "no").
says(wash_water, yes, "the wastewater", "is from laundering or from motor vehicles").
says(wash_water, no, "the wastewater", "is not from laundering or from motor vehicles").
riskier(wash_water, yes).

lever(treatment_finding, 30, later, "a finding that treatment is adequate").
fact(treatment_shown, yes_no, permission, "finding of adequate treatment",
     "Has the department determined, on the owner's showing, that the system treats this wastewater adequately?").
says(treatment_shown, yes, "the department", "has found the treatment adequate").
says(treatment_shown, no, "the department", "has not found the treatment adequate").
moved_by(treatment_shown, treatment_finding).
action(treatment_shown, yes, "show the department that the system treats this wastewater adequately").

% Duties that only a person can attest: the fact, its label, its question, and what "no" means.
local(duty(
  runoff_excluded, "keeping runoff out", "Is surface runoff kept out?",
    "surface runoff can enter";
  compaction_minimized, "guarding against compaction", "Are precautions against compaction specified and taken during construction?",
    "precautions against compaction are not specified and taken";
  erosion_controlled, "erosion control", "Is soil kept out of surface waters during construction?",
    "erosion is not controlled during construction";
  meets_plumbing_code, "design under SPS 383", "Is the system built to the design criteria of SPS 383?",
    "the system is not built to SPS 383")).
fact(Duty, yes_no, duty, Label, Question) :- local(duty(Duty, Label, Question, _)).
says(Duty, no, Broken) :- local(duty(Duty, _, _, Broken)).
