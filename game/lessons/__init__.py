"""The lessons, and how far each person has got through them."""
