% A log gives an application's acres, and not where on the map they lay.
governs(field).

fact(keeps_off_restricted_ground, yes_no, optional, "keeping off the restricted ground",
     "Did each application keep to the ground where the map shows it to be lawful?").
says(keeps_off_restricted_ground, yes, "the application keeps off the restricted ground").
says(keeps_off_restricted_ground, no, "the application does not keep off the restricted ground").
alias(keeps_off_restricted_ground, ("Kept off restricted ground"; "Kept off"; "Restrictions kept")).
keeps_off(keeps_off_restricted_ground).
