"""The layers that the table is painted in. `stack.LAYERS` lists them from the bottom up."""
