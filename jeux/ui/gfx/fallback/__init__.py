"""Text that our typefaces cannot draw alone: the system's fonts, shaping, and writing from right to left."""
