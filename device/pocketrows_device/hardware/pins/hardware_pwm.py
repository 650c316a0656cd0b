"""The Pi's PWM unit, through the kernel's files. `dtoverlay=pwm` is what gives a pin to it."""

import os
import struct
from contextlib import suppress
from pathlib import Path

from pocketrows_device.config.board import PWM_CHANNELS

SYSFS = Path("/sys")
#: The Pi 5's RP1 has a channel for each pin.
_RP1_CHANNELS = {12: 0, 13: 1, 18: 2, 19: 3}


def _cells(path: Path) -> list[int]:
    return [cell for (cell,) in struct.iter_unpack(">I", path.read_bytes())]


def _pins_of(unit: Path) -> list[int]:
    handles = _cells(unit / "of_node/pinctrl-0")
    groups = (SYSFS / "firmware/devicetree/base").rglob("pwm*/brcm,pins")
    return [
        pin for group in groups if _cells(group.with_name("phandle"))[0] in handles for pin in _cells(group)
    ]


def routes() -> dict[int, tuple[Path, int]]:
    """The header's pins that the device tree gives to a PWM unit, each with the unit and its channel.

    The tree says so before the unit's driver has loaded.
    """
    found: dict[int, tuple[Path, int]] = {}
    for unit in SYSFS.glob("bus/platform/devices/*.pwm"):
        with suppress(OSError):
            channels = _RP1_CHANNELS if b"rp1" in (unit / "of_node/compatible").read_bytes() else PWM_CHANNELS
            found |= {pin: (unit, channels[pin]) for pin in _pins_of(unit) if pin in channels}
    return found


class Channel:
    def __init__(self, unit: Path, number: int) -> None:
        """Raises OSError until the driver has loaded, and udev has opened its files to this user."""
        chip = min(unit.glob("pwm/pwmchip*"), default=unit / "pwm/pwmchip0")
        self._folder = chip / f"pwm{number}"
        if not self._folder.exists():
            (chip / "export").write_text(str(number))
        for name in ("period", "duty_cycle", "enable"):
            os.close(os.open(self._folder / name, os.O_WRONLY))
        self._period_ns = int((self._folder / "period").read_text())
        self._enabled = False

    def _write(self, name: str, value: int) -> None:
        (self._folder / name).write_text(str(value))

    def set(self, frequency: float, share: float) -> None:
        period_ns = round(1e9 / frequency)
        if period_ns != self._period_ns:
            # The kernel refuses a period shorter than the pulse, and any pulse while there is no period.
            if self._period_ns:
                self._write("duty_cycle", 0)
            self._write("period", period_ns)
            self._period_ns = period_ns
        self._write("duty_cycle", round(period_ns * share))
        # It is left enabled for good: a channel that is switched off can stop at either level.
        if not self._enabled:
            self._write("enable", 1)
            self._enabled = True
