"""The player's data on disk. docs/files.md says what is kept where."""
