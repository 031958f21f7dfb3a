% What a user can say about landspreading, where a field that gets manure has facts of its own.
governs(landspreading).
kind(landspreading, "the landspreading of industrial liquid waste or by-product solids").
belongs_to(landspreading, system).

lever(rate, 1, now, "the application rate").
lever(weather, 2, now, "waiting for other weather").
lever(placement, 3, now, "how the waste goes into the soil").

% This system's bottom is the ground surface.
alias(clearance_to_bedrock, "depth_to_any_bedrock").
alias(clearance_to_groundwater, "depth_to_water_table").

fact(industrial_waste, choice, measurement, "form of the waste", "Is the waste a liquid or a by-product solid?").
option(industrial_waste, (liquid; solid)).
says(industrial_waste, liquid, "the waste", "is a liquid").
says(industrial_waste, solid, "the waste", "is a by-product solid").
example(industrial_waste, "liquid").

fact(method, choice, practice, "method", "Is the waste left on the surface, incorporated or injected?").
option(method, (surface; incorporated; injected)).
says(method, surface, "the waste", "is left on the surface").
says(method, incorporated, "the waste", "is incorporated").
says(method, injected, "the waste", "is injected").
action(method, surface, "leave it on the surface").
action(method, incorporated, "work it in").
action(method, injected, "inject it").
moved_by(method, placement).
example(method, "surface").

fact(rate, number("gal/ac"), practice, "rate", "How much liquid waste does this application put on each acre?").
read_when(rate, industrial_waste, liquid).
above_zero(rate).
zero_is_nothing(rate).
moved_by(rate, rate).
action(rate, "cut the rate to {}").
action_if_unknown(rate, "keep the rate to {}").
riskier(rate, higher).
example(rate, "6,000 gal/ac").

fact(frozen_or_snow, yes_no, practice, "frozen or snow-covered ground", "Is the ground frozen or covered with snow?").
says(frozen_or_snow, yes, "the ground", "is frozen or snow-covered").
says(frozen_or_snow, no, "the ground", "is thawed and bare").
action(frozen_or_snow, no, "spread only on thawed, bare ground").
moved_by(frozen_or_snow, weather).
riskier(frozen_or_snow, yes).
example(frozen_or_snow, "no").

% Ground that is not frozen may still lie under snow.
fact(frozen_ground, yes_no, optional, "frozen ground", "Is the ground frozen?").
implies(frozen_ground, "yes", frozen_or_snow, "yes").
alias(frozen_ground, "Frozen").
also_reads(frozen_ground, frozen_or_snow).
impossible(all(is(frozen_or_snow, no), is(frozen_ground, yes)), "frozen ground is not thawed and bare").
option_alias(industrial_waste, liquid, ("whey"; "wastewater"; "washwater"; "permeate")).

way(industrial_waste).
planned(industrial_waste).
maximised(rate).
