"""The files on disk: saves, settings, lesson progress, statistics and the log."""
