"""What could be done: repairs, lawful practices and highest rates."""
