"""What the side panel says at Mikado, for each way of playing."""
