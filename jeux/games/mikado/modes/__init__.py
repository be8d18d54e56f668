"""The ways of playing alone: shared heaps, drills and best scores."""
