"""The tables of `jeux.db`, and the SQL that reads and changes them. docs/database.md describes them."""
