"""The table that every game shares: the board, the side panel, and the flow of turns."""
