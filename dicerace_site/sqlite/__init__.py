"""Django's SQLite backend, made to leave no trace of deleted rows, and the care of its files."""
