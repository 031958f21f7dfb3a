"""A farm as a whole: its fields, their acres, and what is worth finding out."""
