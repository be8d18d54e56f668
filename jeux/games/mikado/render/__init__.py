"""The camera, and the drawing of the sticks and of all that is round them."""
