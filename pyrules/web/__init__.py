"""The web page and the JSON API: a thin caller of the library."""
