% NR 214.06, exemptions from this chapter.
governs(system).
extends(field).
provision("NR 214.06", heading, "Exemptions from this chapter's requirements.").

%%% (1) What can be lifted

provision("NR 214.06(1)", power,
  "The department may lift a requirement of this chapter that is shown to be stricter than the groundwater law needs.").
cites("NR 214.06(1)", ("NR 140"; "ch. 160, Stats."; "s. 160.19(2), Stats.")).
granted_by(exemptions, "NR 214.06(1)").

% The first three rest on other law, and the last is the very test that an exemption must pass.
local(beyond_exemption("NR 214.02(2)"; "NR 214.04(2)"; "NR 214.04(3)"; "NR 214.07(1)")).
local(demand(Unit)) :- requires(Unit, _).
local(demand(Unit)) :- prohibits(Unit, _).
local(demand(Unit)) :- attested(Unit, _, _).
% Strings compare by spelling, which picks out this chapter from those loaded beside it.
exemptible(exemptions, Unit) :- local(demand(Unit)), "NR 214." < Unit, Unit < "NR 214/",
                                not local(beyond_exemption(Unit)).

%%% (3) In writing

provision("NR 214.06(3)", procedure, "Only a written exemption counts.").
note(information, "NR 214.06", all(regulated_waste, stated(exemptions)),
     "This verdict takes as lifted, by exemption: {exemptions}, and every unit beneath. A limit that is written in the permit may also need the permit changed.").
note(assumed, "NR 214.06(3)", all(regulated_waste, stated(exemptions)), "Each exemption listed was granted in writing.").
