"""Answers that take a search: reasons, repairs and lawful practices."""
