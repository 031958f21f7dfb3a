% NR 214.02, whom the chapter binds.
governs(system; site).
extends(field).
provision("NR 214.02", heading, "What and whom the chapter covers.").

provision("NR 214.02(2)", judgement,
  "Industrial waste may go on land only under a WPDES permit. Its generator answers for it, unless a contractor holds a permit to apply it.").
attested("NR 214.02(2)", discharge_permitted, yes).
