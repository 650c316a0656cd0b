"""Models of the real chips and buses, with their real delays."""
