"""What a match remembers: the tree of its moves, and what was written about them."""
