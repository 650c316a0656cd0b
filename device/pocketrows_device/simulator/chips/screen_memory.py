"""A virtual Linux framebuffer."""

from PIL import Image

from pocketrows_device.hardware.ports import ScreenFormat
from pocketrows_device.simulator.chips.bus import ChipError

_RAW_MODES = {(16, True): "BGR;16", (16, False): "RGB;16", (24, True): "BGR", (24, False): "RGB"}
_RAW_MODES |= {(32, True): "BGRX", (32, False): "RGBX"}


class VirtualScreen:
    def __init__(self, screen_format: ScreenFormat, *, can_blank: bool = False) -> None:
        """The firmware's framebuffer, which the image uses, cannot blank."""
        self.format, self._can_blank = screen_format, can_blank
        self.blanked = False
        self._memory = bytearray(b"\x5a" * (screen_format.stride * screen_format.height))

    def write(self, offset: int, data: bytes) -> None:
        if offset + len(data) > len(self._memory):
            raise ChipError("a write ran past the end of the framebuffer")
        self._memory[offset : offset + len(data)] = data

    def blank(self, blanked: bool) -> bool:
        self.blanked = blanked and self._can_blank
        return self._can_blank

    def close(self) -> None:
        """There is nothing to release."""

    def picture(self) -> Image.Image:
        width, height, bits, stride, red_offset = self.format
        if self.blanked:
            return Image.new("RGB", (width, height))
        return Image.frombytes(
            "RGB", (width, height), bytes(self._memory), "raw", _RAW_MODES[bits, red_offset > 0], stride
        )
