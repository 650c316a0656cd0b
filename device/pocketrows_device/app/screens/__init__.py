"""Screens that are about the device rather than the games."""
