"""Puzzles, their ladder and the player's progress. No pygame."""
