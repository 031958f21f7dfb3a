% Where to read the law that the encoded text cites, but that is not encoded itself.
link(("NR 116"; "NR 141"; "NR 149"; "NR 213"; "NR 218"; "NR 219"; "NR 518"; "NR 720"; "SPS 383"),
     "https://docs.legis.wisconsin.gov/document/administrativecode/ch.%20{}").
link(("NR 154"; "NR 664"; "NR 811"; "NR 812"; "SPS 383.04"),
     "https://docs.legis.wisconsin.gov/document/administrativecode/{}").

link("s. 23.32(1), Stats.", "https://docs.legis.wisconsin.gov/statutes/statutes/23").
link(("ch. 160, Stats."; "s. 160.19(2), Stats."), "https://docs.legis.wisconsin.gov/statutes/statutes/160").
link(("s. 281.16(3), Stats."; "s. 281.16(3)(e), Stats."; "s. 281.41, Stats."; "s. 281.98, Stats."),
     "https://docs.legis.wisconsin.gov/statutes/statutes/281").
link(("s. 283.31, Stats."; "s. 283.35, Stats."; "s. 283.49, Stats."; "s. 283.63, Stats."),
     "https://docs.legis.wisconsin.gov/statutes/statutes/283").
