"""The battery, where the kernel reports one."""

from contextlib import suppress
from pathlib import Path

from pocketrows_device.hardware.ports import Battery

SUPPLIES = Path("/sys/class/power_supply")
_STATUSES = {"Charging": True, "Full": True, "Not charging": True, "Discharging": False}


def read(folder: Path = SUPPLIES) -> Battery | None:
    for supply in sorted(folder.glob("*")):
        with suppress(OSError, ValueError):
            # A gamepad's battery is listed here too, with the scope "Device".
            if (
                _text(supply / "type") == "Battery"
                and _text(supply / "scope") != "Device"
                and _text(supply / "present") != "0"
            ):
                percent = max(0, min(100, int(_text(supply / "capacity"))))
                return Battery(percent, _on_a_charger(supply))
    return None


def _on_a_charger(supply: Path) -> bool | None:
    # A gauge that cannot tell says Unknown, has no such file, or fails to read it.
    with suppress(OSError):
        return _STATUSES.get(_text(supply / "status"))
    return None


def _text(path: Path) -> str:
    return path.read_text().strip() if path.exists() else ""
