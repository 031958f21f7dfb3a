% NR 214.08, abandonment.
governs(system).

provision("NR 214.08", decided,
  "A system out of use for good must be properly abandoned within {abandonment_period} of its last waste, with safe disposal and clean-up of soil. The department may require a plan and monitoring.").
figure(abandonment_period, "2 years", "NR 214.08").
cites("NR 214.08", ("NR 141"; "NR 720")).
applies("NR 214.08", any(is(no_longer_used, yes), stated(abandoned_on))).

quantity(abandonment_deadline, "the deadline for abandonment", years_after(last_applied_on, abandonment_period)).
prohibits("NR 214.08",
          any(more_than(abandoned_on, abandonment_deadline),
              all(fails(stated(abandoned_on)), is(abandoned, no), more_than(date, abandonment_deadline)))).
prohibits("NR 214.08", is((safe_disposal; soil_remediated; wells_conform), no)).

caution("NR 214.08", fails(stated(last_applied_on)),
        "State last_applied_on: the {abandonment_period} allowed for abandonment run from that day.").
note(deadlines, "NR 214.08", stated(last_applied_on), "The last day to finish abandonment: {abandonment_deadline}.").
note(duties, "NR 214.08", fails(all(stated(safe_disposal), stated(soil_remediated), stated(wells_conform))),
     "Dispose of material safely, clean up contaminated soil under NR 720 unless directed otherwise, and keep monitoring wells to NR 141.").
note(powers, "NR 214.08", always,
     "The department may require a plan for the solids and for restoring the site, and groundwater monitoring afterwards.").
note(assumed, "NR 214.08",
     all(is(no_longer_used, yes), is(abandoned, yes), fails(stated(abandoned_on)), more_than(date, abandonment_deadline)),
     "With no abandoned_on, a finished abandonment is taken to have been on time.").
note(assumed, "NR 214.08", all(stated(last_applied_on), fails(stated(no_longer_used)), fails(stated(abandoned_on))),
     "The system will be used again. If not, state no_longer_used.").
