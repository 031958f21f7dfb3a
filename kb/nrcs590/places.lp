% The parts of NRCS 590, as reported, that turn on facts which no other rule reads.
extends(field).

fact(non_community_well, yes_no, optional, "non-community well",
     "Does the nearest private or non-community well serve the public, as at a school, restaurant or church?").
says(non_community_well, yes, "the well serves the public").
says(non_community_well, no, "the well", "is private").
figure(standard_public_setback, "100 ft", "NRCS 590").
note(warnings, "NRCS 590", all(is(non_community_well, yes), within(distance_to_private_well, standard_public_setback)),
     advising("NRCS 590 reportedly allows no manure within {standard_public_setback} of a non-community well.",
              "The report leaves open whether treated manure is excepted.")).

fact(well_compensation_area, yes_no, optional, "well compensation area", "Is the field in a DNR Well Compensation Area?").
says(well_compensation_area, yes, "the field", "is in a Well Compensation Area").
says(well_compensation_area, no, "the field", "is in no Well Compensation Area").
caution("NRCS 590", all(liquid_in_late_winter, is(well_compensation_area, yes)),
        advising("NRCS 590 reportedly bans liquid manure from {standard_ban_start} through {standard_ban_end} in a Well Compensation Area.",
                 "Its text could not be obtained. Spread on another day.")).
