"""E-paper panels."""
