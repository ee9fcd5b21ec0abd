"""The people who play here, and the night that they are having."""
