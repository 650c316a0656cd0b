"""The simulator's window, with the desktop's keyboard, gamepads and sound."""
