"""Reviews of finished hands and games, which say what each choice cost."""
