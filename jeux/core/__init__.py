"""Rules, matches and records: all that the games share and that needs no screen."""
