% The headings and values that people write in their own spreadsheets. None changes a verdict.
% A fact's name and label are headings already. Case, spacing and punctuation do not count.
governs(field).

alias(depth_to_bedrock, ("Bedrock depth"; "Bedrock"; "Depth to rock"; "Soil depth";
                         "Depth to Silurian"; "Depth to Silurian bedrock"; "Silurian depth")).
alias(depth_to_water_table, ("Water table"; "Water table depth"; "Depth to groundwater")).
alias(soil_texture, ("Texture"; "Surface texture"; "Soil"; "Soil type"; "Map unit name")).
alias(slope, ("Field slope"; "Percent slope")).
alias(distance_to_community_well, ("Community well"; "Community well distance")).
alias(distance_to_private_well, ("Private well"; "Nearest well"; "Private well distance"; "Distance to well";
                                 "Well distance")).
alias(distance_to_flow_channel, "Flow channel distance").
alias(distance_to_closed_depression, "Closed depression distance").
alias(keeps_setbacks, ("Setbacks kept"; "Setbacks met")).
alias(established_crop, ("Perennial crop"; "Perennial or established crop")).
alias(date, ("Date applied"; "Application date"; "Date of application"; "Spread date";
             "Date spread")).
alias(acres, ("Field acres"; "Acreage"; "Size"; "Total acres")).
alias(area, ("Zone"; "Part of field"; "Subfield"; "Area name")).
alias(acres_applied, ("Applied acres"; "Acres spread"; "Acres covered"; "Area applied")).
alias(manure, ("Manure type"; "Manure form"; "Waste type"; "Solid or liquid"; "Liquid or solid")).
alias(method, ("Application method"; "Method of application"; "Spread method"; "Placement")).
alias(incorporation_time, ("Hours to incorporation"; "Incorporation hours"; "Incorporated within")).
alias(incorporation_depth, ("Injection depth"; "Depth of injection"; "Depth of incorporation")).
alias(pre_tillage, ("Pre-tilled"; "Pre-till")).
alias(rate, ("Application rate"; "Rate applied"; "Manure rate"; "Spread rate"; "Rate per acre"; "Rate/ac"; "Rate/acre")).
alias(a2809_rate, ("A2809"; "A2809 limit")).
alias(loads, ("Number of loads"; "No. of loads"; "# of loads"; "Load count")).
alias(spreader_volume, ("Spreader size"; "Spreader capacity"; "Load size"; "Tank size")).
alias(frozen_or_snow, ("Frozen"; "Frozen ground"; "Frozen or snow covered"; "Soil condition";
                       "Soil conditions")).
alias(permitted_farm, "CAFO").

option_alias(method, surface, ("surface applied"; "broadcast"; "unincorporated"; "not incorporated")).
option_alias(method, incorporated, ("incorporate"; "incorporation"; "incorp"; "worked in")).
option_alias(method, injected, ("inject"; "injection"; "knifed in")).
option_alias(method, grazing, "grazed").
option_alias(manure, solid, ("solids"; "solid manure")).
option_alias(manure, liquid, "liquid manure").
% The soil states of a permitted farm's daily log.
option_alias(frozen_or_snow, yes, ("frozen"; "snow"; "snow covered")).
option_alias(frozen_or_snow, no, ("dry"; "wet"; "saturated"; "thawed")).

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
                         "stony"; "flaggy"; "bouldery"; "mucky"; "GR"; "CN"; "CB")).
