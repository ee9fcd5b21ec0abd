"""What a person's judged hands say of how they play."""
