"""Verdicts, and the reasons for them."""
