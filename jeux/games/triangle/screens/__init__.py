"""The screens and cards of the puzzles."""
