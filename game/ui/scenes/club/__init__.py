"""The club's pages and tables: the ladders, the deal of the day and the head-to-head record."""
