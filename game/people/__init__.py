"""The people who play here: who each is, and the results that each has had."""
