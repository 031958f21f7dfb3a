"""A farm's map files. The libraries of the `maps` extra are imported only from here down."""
