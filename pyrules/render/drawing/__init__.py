"""Graphs, drawn or in the formats of other programs."""
