% The county’s draft: a rule of its own for steep ground.
provision("NR 151.075(17)", decided, "No spreading on slopes of {steepest} or more – ever.").
figure(steepest, "4 %", "NR 151.075(17)").
prohibits("NR 151.075(17)", at_least(slope, steepest)).
