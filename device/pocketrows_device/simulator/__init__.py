"""Virtual chips on a fake bus, and the window that shows what they hold."""
