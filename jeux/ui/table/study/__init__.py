"""Looking back over a game: its tree of moves, the way through it, comments and arrows."""
