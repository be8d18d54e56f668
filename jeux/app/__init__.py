"""The application: the window, the home screen, its cards, and the player's data."""
