"""Cases from files and from Python data."""

from pyrules.read.cases import read_data, read_flags
from pyrules.read.files import read_files
from pyrules.read.mapping import read_mapping

__all__ = ["read_data", "read_files", "read_flags", "read_mapping"]
