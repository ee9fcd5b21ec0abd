"""One game in progress: its referee, its players, and whose tiles the screen may show."""
