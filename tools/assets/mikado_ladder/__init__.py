"""Finds, proves and ranks the heaps of Mikado's ladder (docs/mikado-ladder.md)."""
