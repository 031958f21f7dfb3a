"""The library: the same verbs as the command line."""

from __future__ import annotations

from pyrules.api.comparing import Comparing
from pyrules.api.reporting import Reporting
from pyrules.api.scheduling import Scheduling


class Rules(Scheduling, Reporting, Comparing):
    """The law under one set of readings. Keep one for many cases; threads may share it."""
