"""The board, the state and their texts, on which the rules are written."""
