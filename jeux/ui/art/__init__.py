"""Procedural wood, felt and glass, and the pieces that several games share."""
