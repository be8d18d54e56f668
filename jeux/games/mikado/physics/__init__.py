"""The simulation of the fall, the heap and the hand. docs/mikado.md describes the model."""
