"""Turns one kernel input device's events into the console's. Devices are known by what they can do."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pocketrows_core.inputs import Button, ButtonEvent, KeyEvent
from pocketrows_device.wires import Input, Plugged, RawTouch

# From linux/input-event-codes.h.
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3
ABS_X, ABS_Y, ABS_PRESSURE, ABS_HAT0X, ABS_HAT0Y, ABS_MT_POSITION_X = 0x00, 0x01, 0x18, 0x10, 0x11, 0x35
BTN_LEFT, BTN_JOYSTICK, BTN_SOUTH, BTN_TOOL_FINGER, BTN_TOUCH = 0x110, 0x120, 0x130, 0x145, 0x14A
KEY_ENTER, KEY_UP = 28, 103
_REPEAT = 2

_ROWS = {2: "1234567890-", 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm,."}
KEYS = {first + offset: key for first, row in _ROWS.items() for offset, key in enumerate(row)}
KEYS |= {1: "escape", 14: "backspace", 15: "tab", KEY_ENTER: "enter", 96: "enter", 57: "space"}
KEYS |= {KEY_UP: "up", 108: "down", 105: "left", 106: "right"}
KEYS |= {code: f"kp{digit}" for digit, code in enumerate((82, 79, 80, 81, 75, 76, 77, 71, 72, 73))}
KEYS |= {42: "shift", 54: "shift", 29: "ctrl", 97: "ctrl", 56: "alt", 100: "alt", 125: "meta", 126: "meta"}
KEYS |= {58: "capslock", 69: "numlock", 70: "scrolllock"}
PAD = {
    BTN_SOUTH: Button.A,
    0x131: Button.B,
    0x133: Button.A,
    0x134: Button.B,
    0x13A: Button.MENU,
    0x13B: Button.MENU,
}
PAD |= {0x13C: Button.MENU, 0x220: Button.UP, 0x221: Button.DOWN, 0x222: Button.LEFT, 0x223: Button.RIGHT}
#: Cheap USB pads number their buttons as a joystick's.
PAD |= {
    BTN_JOYSTICK: Button.A,
    0x121: Button.A,
    0x122: Button.B,
    0x123: Button.B,
    0x128: Button.MENU,
    0x129: Button.MENU,
}
_ACROSS, _DOWN = (Button.LEFT, Button.RIGHT), (Button.UP, Button.DOWN)
_AXES = {ABS_X: _ACROSS, ABS_HAT0X: _ACROSS, ABS_Y: _DOWN, ABS_HAT0Y: _DOWN}
#: A stick presses past the first share of its travel, and releases inside the second.
_PRESS, _RELEASE = 0.6, 0.4


class Axis(NamedTuple):
    value: int
    low: int
    high: int


class Translator:
    def __init__(self, keys: set[int], axes: Mapping[int, Axis]) -> None:
        self._axes = dict(axes)
        gamepad = bool(keys & {BTN_SOUTH, BTN_JOYSTICK})
        points = {ABS_X, ABS_Y} <= set(axes) and bool(keys & {BTN_TOUCH, BTN_LEFT})
        # A laptop's touchpad points too, but at no place on the screen.
        touch = points and not gamepad and BTN_TOOL_FINGER not in keys
        resistive = touch and ABS_PRESSURE in axes and ABS_MT_POSITION_X not in axes
        self.kind = Plugged({KEY_ENTER, KEY_UP} <= keys, gamepad, touch, resistive)
        self._held: dict[tuple[int, int], KeyEvent | ButtonEvent] = {}
        self._finger_down = False
        self._finger: RawTouch | None = None

    def feed(self, kind: int, code: int, value: int) -> Iterator[Input]:
        if (kind, code) == (EV_SYN, SYN_DROPPED):
            yield from self.release_all()
        elif (kind, code) == (EV_SYN, SYN_REPORT) and self.kind.touch:
            yield from self._report_finger()
        elif kind == EV_ABS and code in self._axes:
            self._axes[code] = self._axes[code]._replace(value=value)
            if self.kind.gamepad and code in _AXES:
                yield from self._tilt(code)
        elif kind == EV_KEY and code in (BTN_TOUCH, BTN_LEFT):
            self._finger_down = bool(value)
        elif kind == EV_KEY and value != _REPEAT:
            yield from self._hold((EV_KEY, code), self._pressed(code) if value else None)

    def release_all(self) -> Iterator[Input]:
        for source in list(self._held):
            yield from self._hold(source, None)
        self._finger_down = False
        if self.kind.touch:
            yield from self._report_finger()

    def _pressed(self, code: int) -> KeyEvent | ButtonEvent | None:
        if code in PAD:
            return ButtonEvent(PAD[code], True)
        if code >= BTN_LEFT:
            return None
        key = KEYS.get(code, f"key{code}")
        text = " " if key == "space" else key if len(key) == 1 else ""
        shifted = any(held[0] == "shift" for held in self._held.values())
        return KeyEvent(key, True, text.upper() if shifted else text)

    def _hold(self, source: tuple[int, int], press: KeyEvent | ButtonEvent | None) -> Iterator[Input]:
        if press != self._held.get(source):
            if source in self._held:
                yield self._held.pop(source)._replace(down=False)
            if press is not None:
                self._held[source] = press
                yield press

    def _share(self, code: int) -> float:
        value, low, high = self._axes[code]
        return (value - low) / max(1, high - low)

    def _tilt(self, code: int) -> Iterator[Input]:
        tilt = 2 * self._share(code) - 1
        if abs(tilt) > _PRESS:
            yield from self._hold((EV_ABS, code), ButtonEvent(_AXES[code][tilt > 0], True))
        elif abs(tilt) < _RELEASE:
            yield from self._hold((EV_ABS, code), None)

    def _report_finger(self) -> Iterator[Input]:
        # Only a whole report is acted on: drivers differ on whether the touch or the place comes first.
        before = self._finger
        if self._finger_down:
            self._finger = RawTouch(self._share(ABS_X), self._share(ABS_Y), True, self.kind.resistive, False)
            if self._finger != before:
                yield self._finger
        elif before is not None:
            self._finger = None
            yield before._replace(down=False)
