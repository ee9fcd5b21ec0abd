"""How things are kept: files, their formats, the database, migrations and backups."""
