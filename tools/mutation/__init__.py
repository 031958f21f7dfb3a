"""Changes the law one step at a time, to see whether the legal cases notice."""
