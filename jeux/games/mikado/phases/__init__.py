"""The scene's state machine: what the mouse and the keys do at each point of a turn."""
