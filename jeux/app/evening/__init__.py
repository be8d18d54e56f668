"""An evening: several games in a row between the same people, with a score sheet and a podium."""
