"""Controls: GPIO buttons, touch chips and the kernel's input devices."""
