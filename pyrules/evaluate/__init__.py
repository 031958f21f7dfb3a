"""From cases to verdicts, a column at a time. It calls no solver and writes no sentence."""
