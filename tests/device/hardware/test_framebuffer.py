import struct
import sys

import pytest
from PIL import Image

from pocketrows_device.errors import HardwareError
from pocketrows_device.hardware.displays.framebuffer import zoom_for
from pocketrows_device.hardware.ports import Plugged, ScreenFormat
from pocketrows_device.simulator.chips.screen_memory import VirtualScreen
from rig import Rig, alike


def on_screen(*screen_format):
    return Rig(
        "framebuffer",
        prepare=lambda board: setattr(board, "display", VirtualScreen(ScreenFormat(*screen_format))),
    )


@pytest.mark.parametrize(("bits", "red_offset"), [(16, 11), (16, 0), (24, 16), (32, 16), (32, 0)])
def test_any_depth_and_stride_shows_a_whole_number_zoom(bits, red_offset):
    rig = on_screen(801, 480, bits, 801 * bits // 8 + 44, red_offset)
    rig.push("a right")
    expected = Image.new("RGB", (801, 480))
    expected.paste(rig.expected().resize((800, 480), Image.Resampling.NEAREST))
    assert alike(rig.picture(), expected)


@pytest.mark.parametrize(
    ("size", "zoom"), [((320, 240), 1), ((640, 480), 2), ((1920, 1080), 4), ((1920, 200), 1)]
)
def test_the_zoom(size, zoom):
    assert zoom_for(*size) == zoom


def test_a_palette_screen_is_refused_by_name():
    with pytest.raises(HardwareError, match="/dev/fb0 is 640x480 at 8 bits"):
        on_screen(640, 480, 8, 640, 0)


@pytest.mark.parametrize("name", ["framebuffer", "epaper-4in2"])
def test_with_no_controls_the_screen_says_so_until_one_is_plugged_in(name):
    rig = Rig(name, prepare=lambda board: setattr(board, "plugged", Plugged()))
    assert "No controls" in rig.words
    assert rig.display_is_right()
    rig.handheld.post(Plugged(keyboard=True))
    rig.settle()
    assert {"LineUp", "Enter"} <= set(rig.words)


@pytest.mark.skipif(sys.platform != "linux", reason="needs fcntl and Linux's ioctl layouts")
def test_the_kernels_layout_is_read_and_the_console_is_kept_off(tmp_path, monkeypatch):
    from pocketrows_device.hardware.displays import linux_screen

    (tmp_path / "fb").write_bytes(bytes(1024 * 130))
    (tmp_path / "tty").touch()
    modes = []

    def ioctl(file, request, argument):
        if request == 0x4B3A:
            return modes.append(argument)
        if request == 0x4600:
            return struct.pack("9I", 200, 128, 256, 256, 0, 2, 32, 0, 16).ljust(160, b"\0")
        return bytes(48 if struct.calcsize("L") == 8 else 44) + struct.pack("I", 1024) + bytes(40)

    monkeypatch.setattr(linux_screen.fcntl, "ioctl", ioctl)
    monkeypatch.setattr(linux_screen.termios, "tcflush", lambda *_: None)
    monkeypatch.setattr(linux_screen, "CONSOLES", [tmp_path / "missing", tmp_path / "tty"])
    screen = linux_screen.LinuxScreen(tmp_path / "fb")
    screen.write(4, b"RGBA")
    assert screen.format == (200, 128, 32, 1024, 16)
    assert modes == [1]
    screen.close()
    assert (tmp_path / "fb").read_bytes().index(b"RGBA") == 2052
    assert modes == [1, 0]
