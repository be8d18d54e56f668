"""The player's data, kept without the window ever waiting for the disk. docs/database.md describes it."""
