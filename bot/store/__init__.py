"""SQLite: the records, their tables and the one thread that touches them."""
