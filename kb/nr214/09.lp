% NR 214.09, sampling and analysis.
governs(system).

provision("NR 214.09", heading, "Sampling and analysis, where the permit does not say otherwise.").
note(duties, "NR 214.09", fails(all(stated(approved_sampling), stated(approved_analysis), stated(laboratory_certified))),
     "Unless the permit differs, sample by NR 218, analyse by NR 219, and certify laboratory data under NR 149.").

provision("NR 214.09(1)", judgement, "Flow is measured and samples are taken by NR 218.").
prohibits("NR 214.09(1)", is(approved_sampling, no)).
cites("NR 214.09(1)", "NR 218").

provision("NR 214.09(2)", judgement, "Samples are analysed by NR 219.").
prohibits("NR 214.09(2)", is(approved_analysis, no)).
cites("NR 214.09(2)", "NR 219").

provision("NR 214.09(3)", judgement, "Laboratory data sent to the department carry a certification that NR 149 was followed.").
prohibits("NR 214.09(3)", is(laboratory_certified, no)).
cites("NR 214.09(3)", "NR 149").
