"""The main menu, from which every other screen is opened."""
