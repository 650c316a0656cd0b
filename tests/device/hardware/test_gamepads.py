import math

import pytest

from pocketrows_core.inputs import Button
from pocketrows_device.hardware.inputs.kernel import Axis, Translator
from pocketrows_device.hardware.ports import Plugged
from rig import Rig, choose

KEY, ABS = 1, 3
STICK_AND_HAT = {0: Axis(0, -1000, 1000), 1: Axis(0, -1000, 1000), 0x10: Axis(0, -1, 1), 0x11: Axis(0, -1, 1)}
XBOX_BY_BLUETOOTH = {0x8B, *range(0x130, 0x13A)}


def presses(pad, *events):
    return [press.button for event in events for press in pad.feed(*event) if press.down]


@pytest.mark.parametrize(
    ("keys", "start"),
    [
        (XBOX_BY_BLUETOOTH, 0x137),
        (XBOX_BY_BLUETOOTH, 0x8B),
        ({0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B}, 0x13B),
        (set(range(0x120, 0x12A)), 0x129),
        (set(range(0x120, 0x128)), 0x127),
        (set(range(0x120, 0x124)), 0x123),
        ({0x120, 0x121}, 0x121),
    ],
)
def test_every_pad_has_an_a_and_a_menu(keys, start):
    first = min(keys - {0x8B})
    assert presses(Translator(keys, STICK_AND_HAT), (KEY, first, 1), (KEY, start, 1)) == [
        Button.A,
        Button.MENU,
    ]


def test_a_stick_presses_once_however_it_trembles():
    events = [(ABS, 0, value) for value in (650, 550, 700, 0, -950)]
    assert presses(Translator({0x130}, STICK_AND_HAT), *events) == [Button.RIGHT, Button.LEFT]


@pytest.mark.parametrize("order", [1, -1], ids=["across first", "down first"])
@pytest.mark.parametrize(
    ("degrees", "meant"), [(0, "left"), (40, "left"), (44, "left"), (55, "down"), (90, "down")]
)
def test_a_slanting_stick_means_only_the_nearer_direction(degrees, meant, order):
    angle = math.radians(degrees)
    out = [(ABS, 0, round(-1000 * math.cos(angle))), (ABS, 1, round(1000 * math.sin(angle)))][::order]
    assert presses(Translator({0x130}, STICK_AND_HAT), *out, (ABS, 0, 0), (ABS, 1, 0)) == [Button(meant)]


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ([(-1000, 839), (0, 0)], ["left"]),
        ([(-850, 713), (-700, 710), (-600, 503), (0, 0)], ["left"]),
        ([(-1000, 0), (-766, 643), (-500, 866), (-200, 950)], ["left", "down"]),
    ],
    ids=["a square gate", "let go unevenly", "rolled round"],
)
def test_a_stick_drops_only_when_it_is_taken_there(path, meant):
    events = [(ABS, axis, value) for place in path for axis, value in enumerate(place)]
    assert presses(Translator({0x130}, STICK_AND_HAT), *events) == list(map(Button, meant))


def test_a_cross_can_hold_two_directions():
    assert presses(Translator({0x130}, STICK_AND_HAT), (ABS, 0x10, -1), (ABS, 0x11, 1)) == [
        Button.LEFT,
        Button.DOWN,
    ]


class PluggedPad:
    def __init__(self, rig, keys, name="0079:0011"):
        self._rig, self._pad = rig, Translator(keys, STICK_AND_HAT | {2: Axis(0, 0, 255)}, name=name)
        rig.handheld.post(Plugged(gamepad=True))
        rig.settle()

    def push(self, *controls):
        """Each is a button's code, or a list of events that come together."""
        for control in controls:
            events = [(KEY, control, 1)] if isinstance(control, int) else control
            for event in [*events, *((kind, code, 0) for kind, code, _ in events)]:
                for press in self._pad.feed(*event):
                    self._rig.handheld.post(press)
            self._rig.settle()


def open_the_mapping(rig):
    rig.push("menu")
    choose(rig, "Settings", "Controls", "Map buttons")


@pytest.mark.parametrize("board", ["framebuffer", "waveshare-1in3"])
def test_any_pad_can_be_mapped_and_keeps_its_mapping_to_itself(board):
    odd, trigger = {0x120, 0x121, *range(0x2C0, 0x2C5)}, [(ABS, 2, 255)]
    rig = Rig(board)
    pad = PluggedPad(rig, odd)
    open_the_mapping(rig)
    pad.push([(KEY, 0x2C0, 1), (ABS, 0x11, -1)], 0x2C1, 0x2C2, 0x2C3, 0x121, 0x120, trigger)
    assert "Reset buttons" in rig.words
    later = Rig(board, archive=rig.archive)
    pad, another = PluggedPad(later, odd), PluggedPad(later, odd, "1234:5678")
    later.load("columns")
    pad.push(0x2C2)
    another.push(0x2C2)
    assert later.position.column == 1
    pad.push(trigger)
    assert "Paused" in later.words


@pytest.mark.parametrize("board", ["framebuffer", "adafruit-bonnet"])
def test_a_pad_with_two_buttons_can_finish_its_mapping(board):
    rig = Rig(board)
    pad = PluggedPad(rig, {0x120, 0x121})
    open_the_mapping(rig)
    pad.push(*([(ABS, axis, tilt)] for axis in (1, 0) for tilt in (-1000, 1000)), 0x121, 0x120, 0x120)
    assert rig.archive.settings["pads"]["0079:0011"]["button 288"] == "menu"


def test_a_mapping_saved_for_no_pad_in_particular_still_holds():
    rig = Rig("framebuffer")
    rig.archive.remember("buttons", {job.value: job.value for job in Button} | {"a": "menu", "menu": "a"})
    pad = PluggedPad(rig, XBOX_BY_BLUETOOTH)
    rig.load("columns")
    pad.push(0x130)
    assert "Paused" in rig.words


def test_buttons_that_the_kernel_reads_are_controls():
    wired = Plugged(buttons=frozenset({Button.LEFT, Button.RIGHT, Button.DOWN, Button.A}))
    rig = Rig("framebuffer", prepare=lambda board: setattr(board, "plugged", wired))
    assert "No controls" not in rig.words
    assert rig.console.panel.label(Button.A) == "A"
