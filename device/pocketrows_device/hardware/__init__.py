"""The drivers, and the Pi's buses and pins under them."""
