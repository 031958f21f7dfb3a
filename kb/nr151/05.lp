extends(livestock_operation).
% NR 151.05, manure storage facilities. It is checked when a case states any of its facts.

lever(closure, 10, later, "closing the manure store").
lever(upgrade, 12, later, "upgrading the manure store").

fact(storage_built, date, optional, "date the store was built",
     "When was the manure store built, or last substantially altered?").
example(storage_built, "2015-06-01").

fact(storage_above_safety_level, yes_no, measurement, "level in the store", "Do its contents rise above the margin of safety level?").
says(storage_above_safety_level, yes, "the contents rise above the margin of safety level").
says(storage_above_safety_level, no, "the contents stay at or below the margin of safety level").
moved_by(storage_above_safety_level, drawdown).
action(storage_above_safety_level, no, "draw the store down to its margin of safety level").

fact(storage_holds_storm, yes_no, measurement, "room for a storm",
     "Is it designed and run to hold the runoff and rain of a 25-year, 24-hour storm as well?").
says(storage_holds_storm, yes, "the store", "has room for a 25-year, 24-hour storm").
says(storage_holds_storm, no, "the store", "has no room for a 25-year, 24-hour storm").
moved_by(storage_holds_storm, upgrade).
action(storage_holds_storm, yes, "give the store room for a 25-year, 24-hour storm").
riskier(storage_holds_storm, no).
example(storage_holds_storm, "yes").

fact(storage_idle_months, number(""), measurement, "count of idle months",
     "For how many months has no manure been added to the store or taken from it?").
riskier(storage_idle_months, higher).
example(storage_idle_months, "0").
fact(operation_ceased, yes_no, optional, "end of the operation", "Has the livestock operation ceased?").
says(operation_ceased, yes, "the operation", "has ceased").
says(operation_ceased, no, "the operation goes on").
fact(storage_closed, yes_no, scope, "closure", "Has the store been closed so that it cannot contaminate water?").
default(storage_closed, "no").
says(storage_closed, yes, "the store", "is properly closed").
says(storage_closed, no, "the store", "is not properly closed").
moved_by(storage_closed, closure).
action(storage_closed, yes, "close the store so that it cannot contaminate groundwater or surface water").
fact(storage_retention_shown, yes_no, permission, "case for keeping the store",
     "Has the department been shown that the idle store meets the three conditions for keeping it?").
says(storage_retention_shown, yes, "the case for keeping the store has been made to the department").
says(storage_retention_shown, no, "no case for keeping the store has been made to the department").

fact(storage_imminent_threat, yes_no, measurement, "threat from the store",
     "Is the store an imminent threat to public health, fish and aquatic life, or groundwater?").
says(storage_imminent_threat, yes, "the store", "is an imminent threat").
says(storage_imminent_threat, no, "the store", "is no imminent threat").
moved_by(storage_imminent_threat, upgrade).
action(storage_imminent_threat, no, "upgrade, replace or abandon the store").
riskier((storage_above_safety_level; storage_imminent_threat), yes).
example((storage_above_safety_level; storage_imminent_threat), "no").

fact(storage_sound, yes_no, duty, "soundness of the store",
     "Is the store designed, built and kept up so as to minimise leakage and the risk of failure?").
says(storage_sound, no, "the store", "is not built and kept up against leakage and failure").

provision("NR 151.05", heading, "Manure storage facilities.").
effective("NR 151.05", "2002-10-01").
effective("NR 151.05(2)(am)", "2011-01-01").
revised(("NR 151.05(2)(a)"; "NR 151.05(4)"), "2011-01-01").
means(storage_described, "the case describes a manure store",
      any(stated(storage_built), stated(storage_above_safety_level), stated(storage_holds_storm), stated(storage_idle_months),
          stated(operation_ceased), stated(storage_imminent_threat), stated(storage_sound))).
applies("NR 151.05", storage_described).

provision("NR 151.05(1)", procedure, "Binds livestock producers who build, substantially alter or abandon a manure store.").

provision("NR 151.05(2)", heading, "Stores that were built or substantially altered after {new_storage_after}.").
figure(new_storage_after, "2002-10-01", "NR 151.05(2)").
% An old store and a new one keep to the same level, so with no date that breach is cited here.
unless("NR 151.05(2)", at_most(storage_built, new_storage_after)).
caution("NR 151.05(2)",
        all(fails(stated(storage_built)),
            any(is(storage_sound, no), is(storage_holds_storm, no), is(storage_imminent_threat, yes))),
        advising("Which of the section's rules bind the store depends on its age.",
                 "State storage_built.")).
provision("NR 151.05(2)(a)", decided,
  "The store must be designed, built and kept up to minimise leakage and the risk of failure, and its contents kept to the margin of safety level.").
prohibits("NR 151.05(2)(a)", is(storage_above_safety_level, yes)).
prohibits("NR 151.05(2)(a)", all(stated(storage_built), is(storage_sound, no))).
note(duties, "NR 151.05(2)(a)", fails(stated(storage_sound)),
     "The store must be designed, built and kept up to minimise leakage and the risk of failure.").

provision("NR 151.05(2)(am)", decided,
  "A store built or significantly altered from {storm_storage_start} must also hold the runoff and rain of a 25-year, 24-hour storm.").
figure(storm_storage_start, "2011-01-01", "NR 151.05(2)(am)").
applies("NR 151.05(2)(am)", at_least(storage_built, storm_storage_start)).
requires("NR 151.05(2)(am)", is(storage_holds_storm, yes)).
unless("NR 151.05(2)(am)", is(storage_closed, yes)).

provision("NR 151.05(3)", heading, "Closure.").
provision("NR 151.05(3)(a)", decided,
  "A store must be closed against contamination when the operation ceases, or after {idle_months} months with no manure added or removed.").
figure(idle_months, "24", "NR 151.05(3)(a)").
means(closure_due, "the store is due to be closed", any(is(operation_ceased, yes), at_least(storage_idle_months, idle_months))).
prohibits("NR 151.05(3)(a)", all(closure_due, is(storage_closed, no))).
unless("NR 151.05(3)(a)", meets("NR 151.05(3)(b)")).
provision("NR 151.05(3)(b)", decided,
  "It may be kept on showing the department that it meets a standard, is designed for longer storage and is likely to be used. That standard could not be obtained.").
offers("NR 151.05(3)(b)", is(storage_retention_shown, yes)).

provision("NR 151.05(4)", heading, "Stores that existed on {new_storage_after}.").
applies("NR 151.05(4)", at_most(storage_built, new_storage_after)).
provision("NR 151.05(4)(a)", decided,
  "An existing store that is an imminent threat to public health, fish and aquatic life, or groundwater must be upgraded, replaced or abandoned.").
prohibits("NR 151.05(4)(a)", is(storage_imminent_threat, yes)).
provision("NR 151.05(4)(b)", decided, "The contents of an existing store must be kept to the margin of safety level.").
prohibits("NR 151.05(4)(b)", is(storage_above_safety_level, yes)).

note(not_checked, "NR 151.05", fails(storage_described), "The standard for building, altering and closing manure stores.").
topic("NR 151.05", "building, altering and closing manure stores").
