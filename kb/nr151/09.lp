% NR 151.09: when cropland that breaks a standard can be made to meet it.
governs(field).
provision("NR 151.09", heading, "How the cropland standards are put into effect and enforced.").

provision("NR 151.09(1)", procedure,
  "Sets out how the department enforces the cropland standards, NR 151.075 among them, and when an owner or operator must meet them.").
cites("NR 151.09(1)", ("NR 151.005"; "NR 151.02"; "NR 151.03"; "NR 151.04"; "NR 151.07"; "NR 151.075";
                       "s. 281.16(3), Stats."; "s. 281.98, Stats.")).

provision("NR 151.09(2)", power, "The department may leave these procedures and findings to municipalities.").
note(enforcement, "NR 151.09(2)", always, "A municipality may take these steps in the department's place.").

%%% (3) Who must comply

provision("NR 151.09(3)", heading, "What owners and operators must do.").
provision("NR 151.09(3)(a)", procedure, "The duty turns on whether the cropland is new or existing, and on cost sharing.").

provision("NR 151.09(3)(b)", decided,
  "Land that has met a standard since it took effect must go on meeting it, whoever owns it and without cost sharing, unless it was found to be existing on completing an enrollment.").
cites("NR 151.09(3)(b)", "NR 151.09(4)(b)2.").
means(bound_by_past, "the land met the standard before and has no enrollment exception",
      all(is(previously_complied, yes), is(enrollment_exception, no))).
note(compels, "NR 151.09(3)(b)", bound_by_past,
     "Land that has once met the standard must go on meeting it, with or without cost sharing.").
note(enforcement, "NR 151.09(3)(b)", all(is(previously_complied, yes), is(enrollment_exception, yes)),
     "Earlier compliance does not bind land that was found to be existing on completing an enrollment.").

provision("NR 151.09(3)(c)", heading, "Existing cropland.").
provision("NR 151.09(3)(c)1.", decided, "Existing cropland must comply once the department has taken both steps below.").
cites("NR 151.09(3)(c)1.", "NR 151.09(4)(b)").
note(compels, "NR 151.09(3)(c)1.",
     all(is(cropland_status, existing), meets("NR 151.09(3)(c)1.a."), meets("NR 151.09(3)(c)1.b.")),
     "Existing cropland must comply once cost sharing is available and notice is given.").

means(needs_cost_sharing, "the land can be compelled only with cost sharing",
      all(is(cropland_status, existing), is(eligible_costs, yes), fails(bound_by_past))).

provision("NR 151.09(3)(c)1.a.", decided,
  "It has found that cost sharing was made available since the standard took effect. Subds. 2. and 3. need none.").
cites("NR 151.09(3)(c)1.a.", ("NR 151.09(3)(c)2."; "NR 151.09(3)(c)3."; "NR 151.09(4)(d)")).
offers("NR 151.09(3)(c)1.a.", is(cost_share_available, yes)).
note(enforcement, "NR 151.09(3)(c)1.a.", all(needs_cost_sharing, is(cost_share_available, no)),
     "To compel existing cropland with eligible costs, the department must first find that cost sharing was made available.").

provision("NR 151.09(3)(c)1.b.", decided, "It has given the owner or operator notice.").
cites("NR 151.09(3)(c)1.b.", ("NR 151.09(5)"; "NR 151.09(6)")).
offers("NR 151.09(3)(c)1.b.", is(notified, yes)).
note(enforcement, "NR 151.09(3)(c)1.b.", all(needs_cost_sharing, is(notified, no)),
     "To compel existing cropland with eligible costs, the department must first give notice.").

provision("NR 151.09(3)(c)2.", decided, "Existing cropland must comply without cost sharing if the remedy has no eligible costs.").
cites("NR 151.09(3)(c)2.", "NR 151.09(4)(b)").
means(free_to_comply, "the cropland is existing and complying has no eligible costs",
      all(is(cropland_status, existing), is(eligible_costs, no))).
note(compels, "NR 151.09(3)(c)2.", free_to_comply,
     "Existing cropland must comply without cost sharing when the remedy has no eligible costs.").

provision("NR 151.09(3)(c)3.", decided,
  "Choosing to build or rebuild a manure store binds existing cropland to NR 151.07 without cost sharing, if the local permit calls for a nutrient management plan.").
cites("NR 151.09(3)(c)3.", "NR 151.07").
note(enforcement, "NR 151.09(3)(c)3.", all(is(cropland_status, existing), is(new_manure_storage, yes)),
     "The new manure store binds existing cropland to NR 151.07 (nutrient management) without cost sharing. It does not compel compliance with NR 151.075.").

provision("NR 151.09(3)(d)", decided, "New cropland must comply, with or without cost sharing.").
cites("NR 151.09(3)(d)", "NR 151.09(4)(b)").
note(compels, "NR 151.09(3)(d)", is(cropland_status, new), "New cropland must comply, with or without cost sharing.").

%%% (4) The department's findings

provision("NR 151.09(4)", heading, "The department's findings.").
provision("NR 151.09(4)(a)", procedure, "For cropland that fails a standard, the department makes the findings of this subsection.").
provision("NR 151.09(4)(b)", procedure, "The department classes such cropland as new or existing.").
cites("NR 151.09(4)(b)", "s. 281.16(3)(e), Stats.").
note(enforcement, "NR 151.09(4)(b)", fails(stated(cropland_status)),
     "The department classes the cropland as new or existing. Its criteria could not be obtained: read them at {link}").
provision("NR 151.09(4)(b)1.", definition,
  "Cropland is existing if it meets every item of a list. The list itself could not be obtained.").
provision(("NR 151.09(4)(b)2."; "NR 151.09(4)(c)"; "NR 151.09(4)(d)"; "NR 151.09(5)(a)"; "NR 151.09(7)"),
          not_obtained, "The text could not be obtained.").

%%% (5) The compliance period, where cost sharing is needed

provision("NR 151.09(5)", heading, "Notice and time to comply, where cost sharing is needed.").
provision("NR 151.09(5)(b)", heading, "The compliance period.").
applies("NR 151.09(5)(b)", needs_cost_sharing).

provision("NR 151.09(5)(b)1.", procedure, "If cost sharing is available, the remedy must be in place within the notice's period.").
cites("NR 151.09(5)(b)1.", "NR 151.09(4)(d)").
note(enforcement, "NR 151.09(5)(b)1.", all(is(cost_share_available, yes), is(notified, yes)),
     "With cost sharing and notice, the remedy is due within the period that the notice sets.").

provision("NR 151.09(5)(b)2.", heading, "How the period is set.").
provision("NR 151.09(5)(b)2.a.", procedure, "The period starts when the notice is postmarked or delivered by hand.").

provision("NR 151.09(5)(b)2.b.", procedure, "The period lasts from {shortest_period} to {longest_period}, but for the next two items.").
figure(shortest_period, "60 days", "NR 151.09(5)(b)2.b.").
figure(longest_period, "3 years", "NR 151.09(5)(b)2.b.").
quantity(earliest_period_end, "the earliest end of the period", days_after(notice_date, shortest_period)).
quantity(latest_period_end, "the latest end of the period", years_after(notice_date, longest_period)).
note(enforcement, "NR 151.09(5)(b)2.b.", fails(stated(notice_date)),
     "Where cost sharing is needed, a notice ordinarily allows {shortest_period} to {longest_period} from its postmark or delivery.").
note(enforcement, "NR 151.09(5)(b)2.b.", stated(notice_date),
     "Where cost sharing is needed, a notice of {notice_date} ordinarily sets a deadline from {earliest_period_end} to {latest_period_end}.").

provision("NR 151.09(5)(b)2.c.", power,
  "The period may be under {shortest_period} if the site is an imminent threat to public health, fish and aquatic life.").
note(enforcement, "NR 151.09(5)(b)2.c.", is(imminent_threat, yes),
     "For an imminent threat, the department may allow less than {shortest_period}.").

provision("NR 151.09(5)(b)2.d.", power,
  "For causes beyond the owner's or operator's control, the department may extend the period to {extended_period} in all.").
figure(extended_period, "4 years", "NR 151.09(5)(b)2.d.").
quantity(extended_period_end, "the latest end of an extended period", years_after(notice_date, extended_period)).
note(enforcement, "NR 151.09(5)(b)2.d.", all(is(compliance_extended, yes), fails(stated(notice_date))),
     "An extended period may last {extended_period} in all.").
note(enforcement, "NR 151.09(5)(b)2.d.", all(is(compliance_extended, yes), stated(notice_date)),
     "An extended period may last {extended_period} in all, to {extended_period_end}.").

provision("NR 151.09(5)(b)3.", procedure, "Once met, the standard binds present and later owners and operators, without cost sharing.").

%%% (6) Notice, where there are no eligible costs. The periods of sub. (5) do not carry over.

provision("NR 151.09(6)", not_obtained,
  "Notice for existing cropland with no eligible costs. Only its opening could be obtained, and not its compliance period.").
note(enforcement, "NR 151.09(6)", free_to_comply,
     "If there are no eligible costs, the department gives notice by certified mail or by hand. The time that it allows could not be obtained: read it at {link}").
