"""The ways of playing alone: puzzles, scored games, shared heaps and the heap of the day."""
