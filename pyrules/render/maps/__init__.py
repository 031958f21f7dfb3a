"""Fields and their zones: in words, as rows, as layers and as pictures."""
