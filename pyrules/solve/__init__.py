"""Answering questions. Only this package imports clingo."""
