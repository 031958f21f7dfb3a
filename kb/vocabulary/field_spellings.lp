% The headings and values that people write in their own spreadsheets. None changes a verdict.
% A fact's name and label are headings already. Case, spacing and punctuation do not count.
governs(field).

alias(depth_to_bedrock, ("Bedrock depth"; "Bedrock"; "Depth to rock";
                         "Depth to Silurian"; "Depth to Silurian bedrock"; "Silurian depth")).
unit_heading(depth_to_bedrock, ("{} to bedrock"; "{} to rock"; "{} to Silurian"; "Rock depth {}")).
alias(mapped_depth, ("Depth class"; "Silurian class"; "Map depth"; "Mapped depth to bedrock")).
qualifier(mapped_depth, ("ft"; "feet"; "foot"; "to")).
option_alias(mapped_depth, "0-2", ("< 2"; "under 2"; "less than 2")).
option_alias(mapped_depth, over_5, ("> 5"; "5+"; "more than 5"; "greater than 5")).
option_alias(mapped_depth, over_20, ("> 20"; "20+"; "more than 20"; "greater than 20")).
alias(depth_to_water_table, ("Water table"; "Water table depth"; "Depth to groundwater")).
unit_heading(depth_to_water_table, ("{} to water table"; "{} to groundwater"; "GW depth {}";
                                    "Groundwater depth {}"; "Depth to GW {}"; "Depth to water {}")).
alias(soil_texture, ("Texture"; "Surface texture"; "Soil"; "Soil type"; "Map unit name"; "muname";
                     "Predominant soil"; "Dominant soil"; "Soil name"; "Soil map unit")).
alias(slope, ("Field slope"; "Percent slope")).
alias(distance_to_community_well, ("Community well"; "Community well distance")).
alias(distance_to_private_well, ("Private well"; "Nearest well"; "Private well distance"; "Distance to well";
                                 "Well distance"; "Well dist"; "Dist to well")).
unit_heading(distance_to_private_well, ("{} to well"; "{} to private well"; "{} from well")).
unit_heading(distance_to_community_well, "{} to community well").
alias(distance_to_flow_channel, "Flow channel distance").
alias(distance_to_closed_depression, "Closed depression distance").
alias(keeps_setbacks, ("Setbacks kept"; "Setbacks met"; "Setbacks OK")).
alias(established_crop, ("Perennial crop"; "Perennial or established crop"; "Est crop")).
alias(acres, ("Field acres"; "Acreage"; "Size"; "Total acres")).
alias(area, ("Zone"; "Part of field"; "Subfield"; "Area name")).
value_alias(area, ("all"; "whole"; "whole field"; "entire"; "entire field"; "full field"; "none"), "").
alias(acres_applied, ("Applied acres"; "Acres spread"; "Acres covered"; "Area applied")).
% A bare size is the field's in a table of fields, and the ground covered in a log.
unit_heading(acres, ("{}"; "Area {}"; "Field {}"; "Field area {}")).
log_heading(acres_applied, ("{}"; "Area {}")).
unit_heading(acres_applied, ("{} applied"; "{} spread"; "{} covered")).
alias(manure, ("Manure type"; "Manure form"; "Waste type"; "Solid or liquid"; "Liquid or solid")).
alias(incorporation_time, ("Hours to incorporation"; "Incorporation hours"; "Incorporated within")).
unit_heading(incorporation_time, ("{} to incorporation"; "{} to incorporate"; "{} to incorp"; "{} until incorporation";
                                  "{} until incorporated"; "{} before incorporation"; "Incorporation {}"; "Incorp {}")).
value_alias(incorporation_time, "same day", "under 24 h").
value_alias(incorporation_time, ("never"; "not incorporated"; "none"; "no"), "").
alias(incorporation_depth, ("Injection depth"; "Depth of injection"; "Depth of incorporation")).
unit_heading(incorporation_depth, ("Inj depth {}"; "Incorp depth {}"; "{} deep")).
alias(pre_tillage, ("Pre-tilled"; "Pre-till")).
alias(a2809_rate, ("A2809"; "A2809 limit"; "UW rate")).
unit_heading(days_to_planting, ("{} to planting"; "{} to plant"; "{} before planting"; "{} until planting")).
unit_heading(time_to_runoff, "{} to runoff").
value_alias((time_to_runoff; days_to_planting), ("no"; "n"), "none").
alias(permitted_farm, "CAFO").

%%% Headings that could mean something else, and are not guessed

% In a soil test, this is the depth of the sample.
vague_heading(depth_to_bedrock, ("Soil depth"; "Depth")).
vague_heading(incorporation_depth, "Depth").
% A sinkhole is a conduit, and may or may not be a closed depression.
vague_heading((distance_upslope_of_conduit; distance_downslope_of_conduit; distance_to_closed_depression),
              ("Sinkhole dist"; "Sinkhole distance"; "Distance to sinkhole")).
vague_heading(drains_to_closed_depression, "Drains to sinkhole").
% One season without tillage is not long term no-till.
vague_heading(long_term_no_till, "No-till").
vague_heading(soil_texture, "Critical soil").
vague_heading(time_to_runoff, ("Rain forecast"; "Rain fcst")).
vague_heading(manure, ("Type"; "Form"; "Material")).
vague_heading(rate, "Amount").
vague_heading(spreader_volume, "Amount").

%%% Values

option_alias(method, grazing, ("grazed"; "pastured")).
implies(method, Words, method, "incorporated", incorporation_time) :- local(spread_words(Words)).
option_alias(manure, solid, ("solids"; "semi-solid"; "semisolid"; "pack"; "bedded pack"; "pen pack"; "bedding pack";
                             "litter"; "separated solids")).
option_alias(manure, liquid, ("liquids"; "liq"; "slurry"; "liquid slurry"; "separated liquids")).
qualifier(manure, ("manure"; "dairy"; "beef"; "cow"; "cattle"; "heifer"; "calf"; "swine"; "hog"; "poultry"; "chicken";
                   "turkey"; "horse"; "pit"; "lagoon")).

% In a log, "Soil" may head its state.
also_reads(soil_texture, frozen_or_snow).
open_ended(soil_texture).
% Where part of a map unit is one of these, the texture of the rest does not speak for all of it.
unclassed(soil_texture, ("muck"; "peat"; "outcrop")).
% USDA codes. Those that give the size of the sand fold into their class.
option_alias(soil_texture, sand, ("S"; "COS"; "FS"; "VFS")).
option_alias(soil_texture, loamy_sand, ("LS"; "LCOS"; "LFS"; "LVFS")).
option_alias(soil_texture, sandy_loam, ("SL"; "COSL"; "FSL"; "VFSL")).
option_alias(soil_texture, loam, "L").
option_alias(soil_texture, silt_loam, ("SiL"; "silty loam")).
option_alias(soil_texture, silt, "Si").
option_alias(soil_texture, sandy_clay_loam, "SCL").
option_alias(soil_texture, clay_loam, "CL").
option_alias(soil_texture, silty_clay_loam, "SiCL").
option_alias(soil_texture, sandy_clay, "SC").
option_alias(soil_texture, silty_clay, "SiC").
option_alias(soil_texture, clay, "C").
qualifier(soil_texture, ("very"; "extremely"; "fine"; "coarse"; "gravelly"; "channery"; "cobbly";
                         "stony"; "flaggy"; "bouldery"; "mucky"; "shaly"; "cherty"; "peaty";
                         "GR"; "GRV"; "GRX"; "GRF"; "GRM"; "GRC"; "CN"; "CNV"; "CNX"; "CB"; "CBV"; "CBX";
                         "ST"; "STV"; "STX"; "FL"; "FLV"; "FLX"; "BY"; "BYV"; "BYX"; "MK"; "PT")).
