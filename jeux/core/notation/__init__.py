"""What PGN and PDN share: games written as tags and then moves, by people and by other programs."""
