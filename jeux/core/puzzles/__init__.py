"""What the puzzles of all games share: a ladder, stars, and a player's progress."""
