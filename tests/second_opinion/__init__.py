"""A second encoding of the rules, in Z3, that checks pyrules as a black box. See README.md."""
