"""The window, its widgets and materials, and the table that every game is played on."""
