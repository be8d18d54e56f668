"""The stack of screens, and how input reaches their controls."""
