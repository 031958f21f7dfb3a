extends(field).
% NR 151.015(8t) and (18r): solid or liquid, by NR 243 for a farm with a CAFO permit and by UW A2809 for any other.

fact(dry_matter, number("%"), optional, "dry matter", "What share of the manure is dry matter?").
alias(dry_matter, ("Solids content"; "Percent solids"; "DM")).
describes(dry_matter, manure).
example(dry_matter, "6 %").
fact(cattle_manure, yes_no, scope, "cattle manure", "Is it beef or dairy manure?").
says(cattle_manure, yes, "it is beef or dairy manure").
says(cattle_manure, no, "it is not beef or dairy manure").
default(cattle_manure, "yes").

provision("NR 151.015(8t)", definition,
  "Liquid manure is as NR 243 defines it for a farm under that chapter, and otherwise as A2809 does: beef or dairy manure with {a2809_solids} dry matter or less.").
provision("NR 151.015(18r)", definition,
  "Solid manure is as NR 243 defines it for a farm under that chapter, and otherwise as A2809 does: beef or dairy manure with over {a2809_solids} dry matter.").
figure(a2809_solids, "11 %", "NR 151.015(18r)").
cites("NR 151.015(8t)", ("NR 243.03(32)"; "NR 151.015(22m)")).
cites("NR 151.015(18r)", ("NR 243.03(58)"; "NR 151.015(22m)")).

provision("NR 243.03(32)", not_obtained, "Liquid manure. The text could not be obtained, so manure that is not solid is taken to be liquid.").
provision("NR 243.03(58)", definition, "Solid manure has {cafo_solids} solids or more.").
figure(cafo_solids, "12 %", "NR 243.03(58)").

settles("NR 243.03(58)", manure, solid, all(is(permitted_farm, yes), at_least(dry_matter, cafo_solids))).
settles("NR 243.03(58)", manure, liquid, all(is(permitted_farm, yes), less_than(dry_matter, cafo_solids))).
% Outside the gap between the two lines both definitions agree, so the permit need not be stated.
settles("NR 151.015(8t)", manure, liquid, all(is(cattle_manure, yes), at_most(dry_matter, a2809_solids))).
settles("NR 151.015(18r)", manure, solid, all(is(cattle_manure, yes), at_least(dry_matter, cafo_solids))).
settles("NR 151.015(18r)", manure, solid,
        all(is(cattle_manure, yes), is(permitted_farm, no), more_than(dry_matter, a2809_solids))).

means(classed_by_a2809, "A2809 classes the manure by its dry matter",
      all(stated(dry_matter), is(cattle_manure, yes), fails(is(permitted_farm, yes)))).
note(assumed, "NR 151.015(18r)", all(classed_by_a2809, fails(stated(cattle_manure)), fails(stated(manure_type))),
     "It is beef or dairy manure, the only kind that A2809 classes by dry matter.").
note(information, "NR 151.015(18r)",
     all(classed_by_a2809, fails(stated(permitted_farm)), more_than(dry_matter, a2809_solids), less_than(dry_matter, cafo_solids)),
     "Between {a2809_solids} and {cafo_solids} dry matter, manure is liquid on a farm with a CAFO permit and solid on any other. State permitted_farm.").
note(assumed, "NR 243.03(32)", all(is(permitted_farm, yes), less_than(dry_matter, cafo_solids)),
     advising("Manure with under {cafo_solids} solids is not solid, and is taken to be liquid.",
              "This definition could not be obtained.")).
caution("NR 151.015(18r)", all(classed_by_a2809,
            stated(manure_type),
            fails(is(manure_type, one_of(beef, dairy_liquid, dairy_slurry, dairy_semi_solid, dairy_solid)))),
        advising("A2809 classes only beef and dairy manure by dry matter.",
                 "For this kind, state cattle_manure: no, and whether the manure is solid or liquid.")).

revised("NR 151.015", "2018-07-01").
