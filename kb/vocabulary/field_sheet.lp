% What the hauler's sheet shows of an application.
governs(field).

% The day, the rate and the acres are those of the log. These say how it is placed.
sheet_column(method, "Method").
sheet_column(incorporation_depth, "No deeper than").
sheet_column(incorporation_time, "Work in within").

% Its setbacks are the provisions that the application could break, or be cautioned on,
% if these facts were not known.
sheet_setbacks(setback).

sheet_if_none(time_to_runoff, "spread only when no rain that could run off is due").
