% NR 214 as a whole.
governs(system; site).
extends(field).
provision("NR 214", heading, "Land treatment of industrial liquid wastes, by-product solids and sludges.").
link("NR 214", "https://docs.legis.wisconsin.gov/code/admin_code/nr/200/214").

% 02_exclusions.lp says what `regulated_waste` means for a system, and 17_mixtures.lp for a field.
reaches("NR 214", regulated_waste).
applies("NR 214", regulated_waste).

% Four sections have the same rule on floods. Each names its own unit in `flood_rule`.
cites(Unit, "NR 116") :- local(flood_rule(Unit)).
prohibits(Unit,
          any(is(in_floodway, yes),
              all(is(in_floodplain, yes),
                  any(is(operated_when_flooded, yes), is(conforms_to_floodplain_rules, no))))) :-
    local(flood_rule(Unit)).
note(duties, Unit, all(is(in_floodplain, yes), fails(stated(conforms_to_floodplain_rules))),
     "In the floodplain, conform to NR 116.") :-
    local(flood_rule(Unit)).
