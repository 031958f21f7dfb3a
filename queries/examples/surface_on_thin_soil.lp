% Can liquid manure lawfully be left on the surface of less than 3 ft of soil?
:- not meets("NR 151.075(1)").
:- not lawful.
:- cautioned.
:- not value(manure, liquid).
:- not value(method, surface).
:- not less_than(depth_to_bedrock, "3 ft").
% A variance could allow it anywhere, so keep to the rule's own exemption.
:- not meets("NR 151.075(10)(c)").
:- not in_force("NR 151.075(10)(c)").

% One answer for each kind of land on which it can.
#show no_till : value(long_term_no_till, yes).
#show crop : value(established_crop, yes).
