"""The tables of `jeux.db`, and the SQL that reads and changes them. docs/data.md describes them."""
