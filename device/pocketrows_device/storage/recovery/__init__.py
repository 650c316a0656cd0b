"""Finds the copies of the saves, chooses the best of them, and puts that in place."""
