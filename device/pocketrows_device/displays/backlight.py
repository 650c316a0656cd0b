"""A backlight on a GPIO pin."""

from typing import Any

from gpiozero import PinError

_DIMMING_HZ = 400


class Backlight:
    def __init__(self, device: Any) -> None:
        self._device = device
        self._dimmed = False

    def set(self, level: float) -> None:
        """Software PWM costs wake-ups, so it runs only between off and full."""
        pin = self._device.pin
        if 0 < level < 1:
            try:
                pin.frequency = _DIMMING_HZ
            except PinError:
                level = 1
            else:
                pin.state, self._dimmed = level if self._device.active_high else 1 - level, True
                return
        if self._dimmed:
            pin.frequency, self._dimmed = None, False
        self._device.value = level > 0
