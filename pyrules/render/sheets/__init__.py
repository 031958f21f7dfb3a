"""Answers as CSV and workbooks."""
