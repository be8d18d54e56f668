"""The analysis screen: plays ranked by equity, cube decisions, and the report on a match."""
