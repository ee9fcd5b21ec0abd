"""The club's own rules: the ladder's tables and challenges, and the deals of each day."""
