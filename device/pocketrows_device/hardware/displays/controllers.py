"""luma.lcd's controllers, extended to take a board's orientation and to write windows of RGB565."""

from typing import Any

from luma.lcd import const, device

from pocketrows_core.geometry import Rect
from pocketrows_device.config.board import DisplaySpec
from pocketrows_device.hardware.displays.link import Link

SOFT_RESET, SLEEP_IN, SLEEP_OUT = 0x01, 0x10, 0x11
INVERSION_OFF, INVERSION_ON, DISPLAY_OFF, DISPLAY_ON = 0x20, 0x21, 0x28, 0x29
COLUMNS, ROWS, WRITE_RAM, MADCTL, PIXEL_FORMAT = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
RGB565 = 0x55
#: What a controller needs after a reset, and after entering or leaving sleep.
SETTLE_MS = 120


class Windowed:
    """Comes before a luma device in a class's bases. luma's start-up runs; its drawing does not."""

    def __init__(self, link: Link, spec: DisplaySpec) -> None:
        self._link = link
        self._spec = spec
        self._ranges: dict[int, tuple[int, int]] = {}
        self._start()
        self.command(MADCTL, spec.madctl)
        self.command(PIXEL_FORMAT, RGB565)
        self.command(INVERSION_ON if spec.invert else INVERSION_OFF)

    def _start(self) -> None:
        # The light is ours to switch, and luma would claim pin 18 through RPi.GPIO without this.
        luma: Any = super()
        luma.__init__(serial_interface=self._link, backlight=lambda on: None)

    def _send(self, code: int, parameters: bytes) -> None:
        self._link.command(code)
        if parameters:
            self._link.data(parameters)

    def command(self, code: int, *parameters: int) -> None:
        # luma's start-up would show the noise in the RAM, on boards whose light cannot be switched.
        if code != DISPLAY_ON or self._ranges:
            self._send(code, bytes(parameters))
        if code in (SOFT_RESET, SLEEP_IN, SLEEP_OUT):
            self._link.ports.sleep(SETTLE_MS)

    def write_window(self, window: Rect, pixels: bytes) -> None:
        x, y = window.x + self._spec.x_offset, window.y + self._spec.y_offset
        for code, first, last in ((COLUMNS, x, x + window.width - 1), (ROWS, y, y + window.height - 1)):
            if self._ranges.get(code) != (first, last):
                self._ranges[code] = first, last
                self._send(code, first.to_bytes(2) + last.to_bytes(2))
        self._send(WRITE_RAM, b"")
        self._link.data(pixels)

    def clear(self) -> None:
        """luma clears the panel as it starts. The first frame covers it, in two thirds of the bytes."""

    def cleanup(self) -> None:
        """luma calls this at exit, when the bus is closed."""


class St7789(Windowed, device.st7789):  # type: ignore[misc]
    pass


class St7735(Windowed, device.st7735):  # type: ignore[misc]
    pass


class Ili9341(Windowed, device.ili9341):  # type: ignore[misc]
    pass


class Ili9486(Windowed, device.backlit_device):  # type: ignore[misc]
    """As on Waveshare's 3.5 inch (A), where a converter takes each command and parameter as 16 bits.

    luma's own ILI9486 is for the (B). The order and figures here are those of Linux's ili9486 driver.
    """

    INTERFACE_MODE, POWER_CONTROL, VCOM_CONTROL = 0xB0, 0xC2, 0xC5
    POSITIVE_GAMMA, NEGATIVE_GAMMA, DIGITAL_GAMMA = 0xE0, 0xE1, 0xE2

    def _start(self) -> None:
        device.backlit_device.__init__(self, const.ili9486, self._link, backlight=lambda on: None)
        self.command(self.INTERFACE_MODE)
        self.command(SLEEP_OUT)
        self._link.ports.sleep(250 - SETTLE_MS)
        self.command(self.POWER_CONTROL, 0x44)
        self.command(self.VCOM_CONTROL, 0, 0, 0, 0)
        self.command(self.POSITIVE_GAMMA, *bytes.fromhex("0f1f1c0c0f084898370a1304110d00"))
        for table in (self.NEGATIVE_GAMMA, self.DIGITAL_GAMMA):
            self.command(table, *bytes.fromhex("0f322e0b0d05477537061003242000"))

    def _send(self, code: int, parameters: bytes) -> None:
        self._link.command(0, code)
        if parameters:
            self._link.data([half for byte in parameters for half in (0, byte)])


CONTROLLERS: dict[str, type[Windowed]] = {
    "st7789": St7789,
    "st7735": St7735,
    "ili9341": Ili9341,
    "ili9486": Ili9486,
}
