"""`/dev/fbN`, mapped into memory, with the text console kept off it."""

import fcntl
import mmap
import os
import struct
import termios
from contextlib import ExitStack, suppress

from pocketrows_device.hardware.ports import ScreenFormat

FBIOGET_VSCREENINFO, FBIOGET_FSCREENINFO, FBIOBLANK = 0x4600, 0x4602, 0x4611
FB_UNBLANK, FB_POWER_DOWN = 0, 4
KDSETMODE, KD_TEXT, KD_GRAPHICS = 0x4B3A, 0, 1
#: fb_var_screeninfo up to red's offset, and fb_fix_screeninfo up to the line length.
VARIABLE, FIXED = struct.Struct("9I"), struct.Struct("16sL4I3HI")
#: The console that the service was given, or else whichever is in front.
CONSOLES = ("/dev/tty", "/dev/tty0")


class LinuxScreen:
    def __init__(self, device: str) -> None:
        with ExitStack() as opened:
            self._file = os.open(device, os.O_RDWR)
            opened.callback(os.close, self._file)
            variable = VARIABLE.unpack_from(fcntl.ioctl(self._file, FBIOGET_VSCREENINFO, bytes(160)))
            width, height, _, _, x_offset, y_offset, bits, _, red_offset = variable
            stride = FIXED.unpack_from(fcntl.ioctl(self._file, FBIOGET_FSCREENINFO, bytes(128)))[-1]
            self.format = ScreenFormat(width, height, bits, stride, red_offset)
            self._origin = y_offset * stride + x_offset * bits // 8
            self._memory = opened.enter_context(mmap.mmap(self._file, (y_offset + height) * stride))
            _silence_console(opened)
            self._opened = opened.pop_all()

    def write(self, offset: int, data: bytes) -> None:
        self._memory.seek(self._origin + offset)
        self._memory.write(data[: len(self._memory) - self._origin - offset])

    def blank(self, blanked: bool) -> bool:
        try:
            fcntl.ioctl(self._file, FBIOBLANK, FB_POWER_DOWN if blanked else FB_UNBLANK)
        except OSError:
            return False
        return True

    def close(self) -> None:
        self.blank(False)
        self._opened.close()


def _silence_console(opened: ExitStack) -> None:
    for path in CONSOLES:
        with suppress(OSError):
            console = os.open(path, os.O_RDWR | os.O_NOCTTY)
            opened.callback(os.close, console)
            fcntl.ioctl(console, KDSETMODE, KD_GRAPHICS)
            opened.callback(_restore_console, console)
            return


def _restore_console(console: int) -> None:
    with suppress(OSError, termios.error):
        # Keys that played the game must not reach the shell afterwards.
        termios.tcflush(console, termios.TCIFLUSH)
        fcntl.ioctl(console, KDSETMODE, KD_TEXT)
