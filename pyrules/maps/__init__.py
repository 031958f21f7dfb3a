"""Fields cut into zones. It needs the `maps` extra, and knows no provision."""
