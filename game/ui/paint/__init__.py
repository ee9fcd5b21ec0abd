"""Drawing. Everything is made by code at the window's own resolution, and cached."""
