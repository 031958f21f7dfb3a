% What a user can say about an absorption pond, beyond what holds for every system.
governs(absorption_pond).
kind(absorption_pond, "an absorption pond system for industrial wastewater").
belongs_to(absorption_pond, system).

lever(freeboard, 2, now, "a lower water level or a higher dike").
lever(soil_tests, 3, now, "more soil testing").
lever(dikes, 5, now, "reshaping the dikes").
lever(cells, 6, now, "more cells").
lever(storage, 8, now, "a storage pond").

%%% The ground

fact(mound_height, depth, measurement, "mound height",
     "How far is the pond calculated to raise the groundwater beneath it?").
riskier(mound_height, higher).
example(mound_height, "2 ft").
fact(in_recharge_area, yes_no, optional, "recharge area", "Is the pond in a groundwater recharge area?").
says(in_recharge_area, yes, "the site", "is in a groundwater recharge area").
says(in_recharge_area, no, "the site", "is outside groundwater recharge areas").

%%% The design

fact(cells, whole(""), practice, "number of cells", "How many cells can be loaded and rested in turn?").
above_zero(cells).
moved_by(cells, cells).
action(cells, "build {} cells to load and rest in turn").
example(cells, "2").

fact(storage_pond, yes_no, practice, "storage pond", "Does a storage or stabilization pond come before the cells?").
says(storage_pond, yes, "a storage or stabilization pond comes first").
says(storage_pond, no, "no storage or stabilization pond comes first").
moved_by(storage_pond, storage).
action(storage_pond, yes, "put a storage or stabilization pond ahead of the cell").
riskier(storage_pond, no).
example(storage_pond, "no").

fact(dike_top_width, number("ft"), practice, "dike top width", "How wide is the top of the narrowest dike?").
action(dike_top_width, "make the dike tops at least {} wide").
example(dike_top_width, "10 ft").
fact(outside_slope, number(":1"), practice, "outside slope",
     "What is the steepest outside slope of a dike, horizontal to vertical?").
action(outside_slope, "make the outside slopes {} or flatter").
fact(inside_slope, number(":1"), practice, "inside slope",
     "What is the steepest inside slope of a dike, horizontal to vertical?").
action(inside_slope, "make the inside slopes {} or flatter").
example((outside_slope; inside_slope), "3:1").
moved_by((dike_top_width; outside_slope; inside_slope), dikes).

fact(freeboard, depth, practice, "freeboard",
     "How far below the top of the dike is the water after the 10-year, 24-hour storm?").
moved_by(freeboard, freeboard).
action(freeboard, "keep at least {} of freeboard after the design storm").
example(freeboard, "2 ft").
riskier((cells; dike_top_width; outside_slope; inside_slope; freeboard), lower).

%%% The loading

fact(extra_soil_tests, yes_no, practice, "additional soil tests", "Have the soil tests of NR 214.20(7) been done?").
says(extra_soil_tests, yes, "the additional soil tests are done").
says(extra_soil_tests, no, "the additional soil tests are not done").
moved_by(extra_soil_tests, soil_tests).
action(extra_soil_tests, yes, "do the additional soil tests of NR 214.20(7)").
riskier(extra_soil_tests, no).
example(extra_soil_tests, "no").

%%% Duties that only a person can attest: the fact, its label, its question, and what "no" means.

local(duty(
  fill_and_draw, "fill and draw", "Is the storage pond run by fill and draw, and large enough to let the cell rest?",
    "the storage pond does not let the cell rest";
  cells_isolable, "resting one cell", "Can one cell be rested while the others are loaded?",
    "no cell can be rested alone";
  even_distribution, "even distribution", "Is the wastewater spread evenly, without eroding the bottom?",
    "the inflow is uneven or erodes the bottom";
  compact_cells, "shape of the cells", "Is each cell free of narrow or long parts, islands, peninsulas and coves?",
    "a cell has a narrow or long part, an island, a peninsula or a cove";
  outside_seeded, "seeding", "Are the outside slopes seeded with perennial grasses?",
    "the outside slopes are not seeded";
  inside_riprapped, "riprap", "Are the inside slopes riprapped?",
    "the inside slopes are not riprapped";
  level_bottom, "level bottom", "Is the bottom level?",
    "the bottom is not level";
  runoff_excluded, "keeping runoff out", "Is surface runoff kept out?",
    "surface runoff can enter";
  compaction_minimized, "guarding against compaction", "Are precautions against compaction specified and taken during construction?",
    "precautions against compaction are not specified and taken";
  erosion_controlled, "erosion control", "Is soil kept out of surface waters during construction?",
    "erosion is not controlled during construction";
  concentrations_minimized, "strength of the discharge", "Is each substance held low enough to protect groundwater?",
    "a substance is not held low enough to protect groundwater";
  nitrogen_minimized, "nitrogen in the discharge", "Is total nitrogen held low enough to protect groundwater?",
    "total nitrogen is not held low enough to protect groundwater";
  bod_treatable, "organic load", "Can the system remove the BOD5 that it gets?",
    "the system gets more BOD5 than it can remove";
  discharge_compatible, "character of the discharge", "Is the discharge free of anything that keeps the system from working?",
    "the discharge keeps the system from working";
  daily_volume_monitored, "daily volume", "Is the daily volume to each cell monitored?",
    "the daily volume to each cell is not monitored";
  loaded_intermittently, "resting the cells", "Are the cells rested enough for the soil to keep absorbing?",
    "the cells are not rested enough";
  follows_management_plan, "management plan", "Was a management plan submitted, and is it followed as approved?",
    "no management plan is submitted and followed")).
fact(Duty, yes_no, duty, Label, Question) :- local(duty(Duty, Label, Question, _)).
says(Duty, no, Broken) :- local(duty(Duty, _, _, Broken)).
