"""Sound effects, synthesised and played."""
