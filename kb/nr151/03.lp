extends(field).
% NR 151.03, the tillage setback. It is checked when a case states any of its facts.

fact(distance_to_bank, number("ft"), optional, "distance to a bank",
     "How far is the manured ground from the top of the channel of a stream or other surface water?").
action(distance_to_bank, "stay {} from the top of the bank").
fact(tillage_setback, number("ft"), optional, "tillage setback", "How far from the top of that channel does all tillage stop?").
action(tillage_setback, "stop all tillage {} from the top of the bank").
may_be_none((distance_to_bank; tillage_setback)).
moved_by((distance_to_bank; tillage_setback), setback).
example((distance_to_bank; tillage_setback), "30 ft").
strip((distance_to_bank; tillage_setback)).

fact(required_tillage_setback, number("ft"), optional, "required tillage setback",
     "What wider tillage setback, if any, has been required of this field?").
exact(required_tillage_setback).
% Varied, it ties every distance to water into one group, with too many pairs of cases to search.
costly(required_tillage_setback).
impossible(more_than(required_tillage_setback, widest_tillage_setback), "NR 151.03(2) allows no setback that wide to be required").

lever(bank_cover, 7, later, "growing cover along the bank").
fact(setback_cover, number("%"), optional, "cover in the tillage setback",
     "How much of the tillage setback does sod or other self-sustaining vegetation cover?").
moved_by(setback_cover, bank_cover).
action(setback_cover, "bring the cover in the tillage setback to {}").
example(setback_cover, "90 %").
riskier((distance_to_bank; tillage_setback; setback_cover), lower).

fact(tillage_harms_bank, yes_no, duty, "harm to the bank", "Does tillage harm a stream bank, or put soil straight into surface water?").
says(tillage_harms_bank, yes, "tillage harms the bank or puts soil in the water").
fact(grassed_waterway, yes_no, scope, "grassed waterway", "Is the channel a grassed waterway, installed as a conservation practice?").
default(grassed_waterway, "no").
says(grassed_waterway, yes, "the channel", "is a grassed waterway").
says(grassed_waterway, no, "the channel", "is not a grassed waterway").
% A stated distance to a bank bounds that to surface water, whether or not the second is stated.
impossible(all(is(grassed_waterway, no), less_than(distance_to_bank, distance_to_surface_water)),
           "a surface water reaches to the top of its bank, so no bank is nearer than the nearest surface water").

provision("NR 151.03", heading, "The tillage setback.").
effective("NR 151.03", tillage_rule_start).
figure(tillage_rule_start, "2011-01-01", "NR 151.03").
means(bank_described, "the case describes a bank",
      any(stated(distance_to_bank), stated(tillage_setback), stated(required_tillage_setback),
          stated(setback_cover), stated(tillage_harms_bank))).
applies("NR 151.03", bank_described).
reaches("NR 151.03", all(bank_described, fails(meets("NR 151.03(4)")))).

provision("NR 151.03(1)", judgement, "Tillage must not harm a stream bank, or put soil straight into surface water.").
attested("NR 151.03(1)", tillage_harms_bank, no).

provision("NR 151.03(2)", decided,
  "No tillage within {least_tillage_setback} of the top of a surface water's channel. Up to {widest_tillage_setback} may be required.").
figure(least_tillage_setback, "5 ft", "NR 151.03(2)").
figure(widest_tillage_setback, "20 ft", "NR 151.03(2)").
pattern(in_tillage_setback(distance),
        any(within(distance, least_tillage_setback), within(distance, required_tillage_setback))).
means(manured_ground_tilled, "the manured ground is tilled", any(is(pre_tillage, yes), is(method, incorporated))).
prohibits("NR 151.03(2)", in_tillage_setback(tillage_setback)).
prohibits("NR 151.03(2)", all(in_tillage_setback(distance_to_bank), manured_ground_tilled)).
caution("NR 151.03(2)", all(in_tillage_setback(distance_to_bank), is(method, injected), is(pre_tillage, no)),
        "The manure is injected inside the tillage setback, and the section does not say whether injection is tillage.").
note(duties, "NR 151.03(2)", fails(stated(tillage_setback)), "Keep all other tillage out of the setback too.").
note(assumed, "NR 151.03(2)", all(bank_described, fails(stated(required_tillage_setback))),
     "No tillage setback wider than {least_tillage_setback} has been required.").

provision("NR 151.03(3)", decided, "Sod or other self-sustaining vegetation must cover {least_setback_cover} or more of the setback.").
figure(least_setback_cover, "70 %", "NR 151.03(3)").
prohibits("NR 151.03(3)", less_than(setback_cover, least_setback_cover)).
note(duties, "NR 151.03(3)", fails(stated(setback_cover)),
     "Keep {least_setback_cover} or more of the tillage setback in sod or other self-sustaining cover.").

provision("NR 151.03(4)", decided, "The section does not reach grassed waterways that were installed as conservation practices.").
offers("NR 151.03(4)", is(grassed_waterway, yes)).
unless("NR 151.03", meets("NR 151.03(4)")).
