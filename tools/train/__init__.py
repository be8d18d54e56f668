"""Tools that fit the evaluations of the computer players."""
