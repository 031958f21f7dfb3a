% Which of the rules for thin soil can be the only one that a case breaks?
:- #count { Citation : violation(Citation) } != 1.
:- violation(Citation), not under(Citation, "NR 151.075(10)").
#show violation/1.
