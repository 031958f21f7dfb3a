"""Turns what was found into the library's results, with their text."""
