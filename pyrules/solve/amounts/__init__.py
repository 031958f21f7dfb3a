"""Amounts worked out before solving: the totals of a log, and derived facts."""
