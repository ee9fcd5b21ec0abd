"""The coach: hints, reasons, counting and planning for one seat, from its view alone."""
