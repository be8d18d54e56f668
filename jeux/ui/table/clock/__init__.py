"""The clock at the table: what times the moves, and the two faces that show it."""
