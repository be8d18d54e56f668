"""Finds promising heaps, by quick guesses alone."""
