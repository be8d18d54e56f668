"""Our own chess engine: move generation, evaluation and the opening book."""
