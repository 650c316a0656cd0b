"""A Pi's pins, behind gpiozero: the kernel's GPIO lines, and PWM in hardware or in software."""
