"""The project's pixel font."""
