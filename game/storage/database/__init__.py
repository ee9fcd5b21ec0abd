"""The SQLite database: an index of the saves, and the statistics (docs/data.md)."""
