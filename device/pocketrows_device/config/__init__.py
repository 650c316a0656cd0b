"""The files that people write: settings, boards and themes."""
