"""Sticks, moves and results, on which the rules are written."""
