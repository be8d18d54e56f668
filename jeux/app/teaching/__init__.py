"""Rules pages and lessons. Their words are data, in `assets/rules/` and `assets/lessons/`."""
