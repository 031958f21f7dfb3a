% How people write, whatever the kind of case.

% A time with a zone of its own is put on the day that it falls on in Wisconsin.
time_zone("America/Chicago").

% The best comes first: beside "Field name", a column of "Name" may well be the operator's.
name_heading(1, "Field name"; 2, "Field"; 3, "Field ID"; 4, "Field no"; 5, "Field number"; 6, "Field num";
             7, "Fld"; 8, "Fld name"; 9, "Fld ID"; 10, "Fld no"; 11, "Name"; 12, "Site name"; 13, "Site";
             14, "Site ID"; 15, "Site no"; 16, "Site number").
