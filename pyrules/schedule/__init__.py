"""A season's plan. The law gives the limits, and a solver that knows no law chooses among them."""
