"""Tools for people who maintain pyrules. They are not installed with it."""
