"""Keeping the database in step with the files in the data folder."""
