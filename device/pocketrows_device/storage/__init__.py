"""The data folder: one SQLite database of saves, scores and settings, and the copies that stand behind it."""
