"""The club's regulars: computer players with a name, a strength and a style of their own."""
