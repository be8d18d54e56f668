"""How the computer evaluates plays and cube decisions."""
