"""Finds promising sub-heaps in real falls, by quick guesses alone."""
