"""Drawing: the canvas, cached pictures, flat shapes and type."""
