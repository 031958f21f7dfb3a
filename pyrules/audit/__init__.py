"""Searches every physically possible case. Each analysis has its program in queries/audit/."""
