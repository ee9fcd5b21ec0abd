"""The SQLite database: its connection, its tables and their migrations, and its backup."""
