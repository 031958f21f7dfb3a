% NR 214 as a whole.
governs(system; site).
provision("NR 214", heading, "Land treatment of industrial liquid wastes, by-product solids and sludges.").
link("NR 214", "https://docs.legis.wisconsin.gov/code/admin_code/nr/200/214").
reaches("NR 214", always).
