"""The data folder: one SQLite database of saves, scores and settings, and its backup."""
