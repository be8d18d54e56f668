"""The ladder of heaps, and the search that clears one. No pygame."""
