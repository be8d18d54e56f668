"""The simulation of the fall, the heap and the hand. docs/mikado-physics.md describes the model."""
