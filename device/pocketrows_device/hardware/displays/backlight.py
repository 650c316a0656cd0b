"""A backlight on a GPIO pin."""

from typing import Any

from gpiozero import PinError

_HARDWARE_HZ, _SOFTWARE_HZ = 1_000, 200
#: Software cannot time a shorter pulse than this share of its cycle, and the light would flicker.
SOFTWARE_FLOOR = 0.1


class Backlight:
    def __init__(self, device: Any) -> None:
        self._device = device
        self._in_hardware = getattr(device.pin, "hardware_pwm", False)
        self._dimmed = False

    def set(self, level: float) -> None:
        """Software PWM costs wake-ups, so it runs only between off and full."""
        pin = self._device.pin
        if 0 < level < 1:
            share = level if self._in_hardware else max(level, SOFTWARE_FLOOR)
            try:
                pin.frequency = _HARDWARE_HZ if self._in_hardware else _SOFTWARE_HZ
            except PinError:
                level = 1
            else:
                pin.state, self._dimmed = share if self._device.active_high else 1 - share, True
                return
        if self._dimmed:
            pin.frequency, self._dimmed = None, False
        self._device.value = level > 0
