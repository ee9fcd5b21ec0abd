"""What each kind of file holds, and how it is read and written."""
