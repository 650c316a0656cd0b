"""Draws the tiles that a scene is painted from."""
