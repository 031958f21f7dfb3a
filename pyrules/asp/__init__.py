"""Every call to clingo. `programs` and `confined` may be imported without loading it."""
