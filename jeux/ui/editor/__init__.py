"""Setting a position up by hand. Each game gives an `EditorKit`, and the rest is shared."""
