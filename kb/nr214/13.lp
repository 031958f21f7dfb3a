% NR 214.13, ridge and furrow systems. Only sub. (1) could be obtained.
governs(ridge_and_furrow).
provision("NR 214.13", heading, "Ridge and furrow systems.").

%%% (1) Siting

provision("NR 214.13(1)", heading, "Where the system may go.").

provision("NR 214.13(1)(a)", decided,
  "Keep {furrow_dwelling_setback} from an inhabited dwelling, or less if those affected consent in writing. The department may require more.").
figure(furrow_dwelling_setback, "500 ft", "NR 214.13(1)(a)").
requires("NR 214.13(1)(a)", any(at_least(distance_to_dwelling, furrow_dwelling_setback), is(dwelling_consent, yes))).
% The neighbours can waive the chapter's distance, but not one that the department has set.
prohibits("NR 214.13(1)(a)", less_than(distance_to_dwelling, ordered_dwelling_distance)).
note(powers, "NR 214.13(1)(a)", fails(stated(ordered_dwelling_distance)),
     "The department may require more than {furrow_dwelling_setback} from a dwelling, for health or amenity.").

provision("NR 214.13(1)(b)", decided,
  "Keep {furrow_community_setback} from a community water supply well and {furrow_private_setback} from any other potable well.").
figure(furrow_community_setback, "1,000 ft", "NR 214.13(1)(b)").
figure(furrow_private_setback, "250 ft", "NR 214.13(1)(b)").
requires("NR 214.13(1)(b)",
         all(at_least(distance_to_community_well, furrow_community_setback),
             at_least(distance_to_private_well, furrow_private_setback))).

% Unlike a pond's, this clearance takes no account of a mound.
provision("NR 214.13(1)(c)", decided, "The furrows' bottom must clear bedrock and groundwater by {furrow_clearance}.").
figure(furrow_clearance, "5 ft", "NR 214.13(1)(c)").
requires("NR 214.13(1)(c)",
         all(at_least(clearance_to_bedrock, furrow_clearance), at_least(clearance_to_groundwater, furrow_clearance))).

provision("NR 214.13(1)(d)", decided,
  "No system may lie in the floodway. One in the floodplain must follow NR 116 and stop during floods.").
local(flood_rule("NR 214.13(1)(d)")).

%%% (2) onward

provision("NR 214.13(2)", heading, "Design and construction. Past this heading, the text to the section's end could not be obtained.").
note(not_checked, "NR 214.13(2)", always,
     "Design, and all that follows it in this section: the text could not be obtained. Only siting was checked. See {link}").
topic("NR 214.13(2)", "design and all after it in NR 214.13").
note(information, "NR 214.13(2)", all(stated(hydraulic_rate), fails(stated(last_record))),
     "Any rule of this section on the hydraulic rate could not be obtained. Give the permit's own limit on it under limits.").
only_checked("NR 214.13(2)", "siting").
caution("NR 214.13(2)", exceeded(limits),
        advising("A permit limit is exceeded{limits?, or may be}.",
                 "The part of this section that would deal with it could not be obtained, but the permit binds.")).

%%% For the audit

term("NR 214.13(1)(b)", "what a drinking water setback runs from", "well").
term("NR 214.13(1)(c)", "the direction of the clearance to bedrock", "above bedrock").
