"""The sounds of the table, all made by arithmetic."""
