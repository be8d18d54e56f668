"""Tools that make the files in assets/ and docs/pictures/."""
