"""What sysfs holds on a Pi whose device tree gives some pins to the PWM unit."""

import struct
from pathlib import Path


def add_unit(sysfs: Path, pins: list[int], *, pi_5: bool = True) -> Path:
    """Returns the folder of its channels, which are exported already."""
    unit = sysfs / "bus/platform/devices" / ("1f00098000.pwm" if pi_5 else "3f20c000.pwm")
    group, chip = sysfs / "firmware/devicetree/base/soc/gpio/pwm_pins", unit / "pwm/pwmchip2"
    files = {
        unit / "of_node/compatible": b"raspberrypi,rp1-pwm\0" if pi_5 else b"brcm,bcm2835-pwm\0",
        unit / "of_node/pinctrl-0": struct.pack(">I", 0x99),
        group / "phandle": struct.pack(">I", 0x99),
        group / "brcm,pins": struct.pack(f">{len(pins)}I", *pins),
    }
    for channel in range(4 if pi_5 else 2):
        files |= {chip / f"pwm{channel}" / name: b"0\n" for name in ("period", "duty_cycle", "enable")}
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return chip
