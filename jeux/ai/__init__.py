"""Thinking that knows no game, and the process in which it runs."""
