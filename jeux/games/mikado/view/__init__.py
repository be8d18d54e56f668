"""Mikado on the screen: the camera, the drawing of the sticks, and what the hand does in each phase."""
