"""The classes from which a game's scene derives."""
