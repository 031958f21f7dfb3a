"""Cases from files and from Python data."""

from pyrules.read.cases import read_data, read_file

__all__ = ["read_data", "read_file"]
