% What a user can say about enforcement on cropland. None of it changes a verdict.
governs(field).

fact(cropland_status, choice, measurement, "cropland status",
     "Does the department class the cropland as new or existing for this standard?").
option(cropland_status, (new; existing)).
says(cropland_status, new, "the cropland", "is new").
says(cropland_status, existing, "the cropland", "is existing").
example(cropland_status, "existing").

fact(previously_complied, yes_no, measurement, "earlier compliance",
     "Has the land met this standard at any time since it took effect?").
says(previously_complied, yes, "the land", "has met the standard before").
says(previously_complied, no, "the land", "has never met the standard").

fact(cost_share_available, yes_no, measurement, "cost sharing",
     "Has the department determined that cost sharing was made available, since the standard took effect?").
says(cost_share_available, yes, "cost sharing was made available").
says(cost_share_available, no, "cost sharing was not made available").

fact(notified, yes_no, measurement, "notice", "Has the department given the owner or operator formal notice?").
says(notified, yes, "notice was given").
says(notified, no, "no notice was given").
example((previously_complied; cost_share_available; notified), "no").

fact(eligible_costs, yes_no, measurement, "eligible costs",
     "Would complying involve costs that are eligible for cost sharing?").
says(eligible_costs, yes, "complying involves eligible costs").
says(eligible_costs, no, "complying involves no eligible costs").
example(eligible_costs, "yes").

fact(enrollment_exception, yes_no, permission, "enrollment exception",
     "Was the land found to be existing cropland on completing an enrollment, under NR 151.09(4)(b)2.?").
says(enrollment_exception, yes, "the land was found to be existing on completing an enrollment").
says(enrollment_exception, no, "the enrollment exception is not held").
impossible(all(is(enrollment_exception, yes), is(cropland_status, new)),
           "the enrollment exception is only for cropland that was found to be existing").

fact(new_manure_storage, yes_no, optional, "new manure store",
     "Is a manure store being built or rebuilt by choice, under a local permit that calls for a nutrient management plan?").
fact(notice_date, date, optional, "notice date", "On what day was the notice postmarked or delivered by hand?").
fact(imminent_threat, yes_no, optional, "imminent threat",
     "Is the site an imminent threat to public health, fish and aquatic life?").
fact(compliance_extended, yes_no, optional, "extension", "Has the department extended the compliance period?").
