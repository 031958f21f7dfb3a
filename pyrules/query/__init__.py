"""Runs a researcher's own ASP over the law."""

from pyrules.query.running import run_query

__all__ = ["run_query"]
