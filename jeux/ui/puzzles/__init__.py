"""The screens that the puzzles of all games share: the ladder, stars, help, and the calendar."""
