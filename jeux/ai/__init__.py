"""The game-independent search and bots, and the worker process in which they run."""
