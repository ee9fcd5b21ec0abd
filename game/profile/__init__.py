"""What outlasts a game: settings, lesson progress, saved games and statistics."""
