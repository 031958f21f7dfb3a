% What a user can say about the spreading of industrial waste, alone or mixed into manure.
governs(landspreading).
extends(field).

fact(earlier_today, number("gal/ac"), scope, "amount applied earlier the same day",
     "How much was already applied on the same day?").
default(earlier_today, "0").
exact(earlier_today).
riskier(earlier_today, higher).
not_audited(earlier_today).

fact(incorporation_ordered, yes_no, optional, "order to incorporate", "Has the department required the waste to be incorporated?").
says(incorporation_ordered, yes, "the department", "has required incorporation").

%%% Loads on an acre

fact(chloride_this_year, number("lb/ac"), measurement, "chloride this year",
     "How much chloride does the site get this year, this application included?").
fact(chloride_last_year, number("lb/ac"), measurement, "chloride last year", "How much chloride did the site get last year?").
example((chloride_this_year; chloride_last_year), "100 lb/ac").
action(chloride_this_year, "cut this year's chloride to {}").

fact(nitrogen_applied, number("lb/ac"), optional, "nitrogen from all sources",
     "How much nitrogen does the site get this year, from the waste, manure and fertilizer together?").
fact(crop_nitrogen_need, number("lb/ac"), optional, "nitrogen need of the cover crop",
     "How much nitrogen does the cover crop need in a year, before any credit?").
example((nitrogen_applied; crop_nitrogen_need), "150 lb/ac").
riskier(crop_nitrogen_need, lower).
action(nitrogen_applied, "cut this year's nitrogen from all sources to {}").

fact(untested_whey, yes_no, scope, "untested whey",
     "Is the waste whey (not a by-product of it) whose nitrogen has not been found by analysis?").
default(untested_whey, "no").
says(untested_whey, yes, "the waste", "is whey of untested nitrogen content").
says(untested_whey, no, "the waste", "is not untested whey").
fact(whey_year, whole(""), measurement, "year of whey on the site", "Which year of whey is this on the site, counting from 1?").
above_zero(whey_year).
example(whey_year, "1").
fact(whey_this_year, number("gal/ac"), measurement, "whey this year",
     "How much whey does the site get this year, this application included?").
example(whey_this_year, "10,000 gal/ac").
action(whey_this_year, "cut this year's whey to {}").
fact(earlier_whey, number("gal/ac"), optional, "whey applied earlier this year",
     "How much whey did the site get earlier this year?").
exact(earlier_whey).
riskier(earlier_whey, higher).
not_audited(earlier_whey).
read_when((whey_year; whey_this_year; earlier_whey), untested_whey, yes).

moved_by((chloride_this_year; nitrogen_applied; whey_this_year), discharge).
riskier((chloride_this_year; chloride_last_year; nitrogen_applied; whey_year; whey_this_year), higher).

%%% Duties that only a person can attest: the fact, its label, its question, and what "no" means.

local(spreading_duty(
  rate_reduced, "reduced rate on shallow soil", "Is the rate reduced, as the department's leave to use shallow soil requires?",
    "the rate is not reduced";
  spreads_evenly, "even spreading", "Can each vehicle spread the waste evenly?",
    "a vehicle cannot spread evenly";
  nozzles_suitable, "spray nozzles", "Is any high pressure nozzle sized against plugging and placed against drift?",
    "a nozzle is prone to plugging or drift";
  waste_storage_approved, "storage of the waste", "Is any storage built to NR 213 or approved criteria, with plans sent for approval?",
    "storage does not follow NR 213 or approved criteria";
  nuisance_minimized, "odor from storage", "Is any storage sited and run to keep odor and nuisance low?",
    "storage is not sited and run to keep nuisance low";
  soil_unharmed, "effect of solids on the soil", "Do the solids leave the soil's structure, permeability and crop unharmed?",
    "the solids harm the soil or the crop";
  amount_acceptable, "amount of solids", "Is the amount of solids within accepted farm practice?",
    "the amount is beyond accepted farm practice";
  solids_contained, "runoff, leaching and odor", "Is the amount low enough to prevent runoff, leaching and offensive odor?",
    "the solids run off, leach or stink")).
fact(Duty, yes_no, duty, Label, Question) :- local(spreading_duty(Duty, Label, Question, _)).
says(Duty, no, Broken) :- local(spreading_duty(Duty, _, _, Broken)).
