"""Exact values, their units, and how they are written."""
