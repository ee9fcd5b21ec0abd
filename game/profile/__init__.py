"""The settings, and the wiring that joins the features to one data folder."""
