"""The base classes and dialogs that every feature's screens are built from."""
