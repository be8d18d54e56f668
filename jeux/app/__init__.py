"""The box itself: the home screen, its cards, and what is kept for the player."""
