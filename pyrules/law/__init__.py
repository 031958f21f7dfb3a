"""The compiled law's types. `compile` builds them, and nothing changes them afterwards."""
