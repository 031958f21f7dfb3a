% A place for which no land treatment system has been chosen. `allowed` tries each candidate there.
governs(site).
kind(site, "a site with no land treatment system chosen yet").
candidate(site, (absorption_pond; ridge_and_furrow; subsurface_absorption; landspreading;
                 spray_irrigation; overland_flow; sludge_spreading)).

fact(mound_height, depth, measurement, "mound height",
     "How far is a pond calculated to raise the groundwater beneath it?").
riskier(mound_height, higher).
example(mound_height, "2 ft").

caution("NR 214", always,
        advising("No system is chosen, so nothing was checked.",
                 "{at a terminal:Use `pyrules allowed` to see which kinds could go here.}")).
