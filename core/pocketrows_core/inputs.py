"""What a person can do to the console, and the actions that screens turn it into."""

from collections.abc import Hashable
from enum import Enum
from typing import NamedTuple

#: What a press or a tap means to the screen that is showing.
Action = Hashable


class Button(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    A = "a"
    B = "b"
    MENU = "menu"

    # Enum's own hash runs in Python, and every cached layout is looked up by a panel's buttons.
    __hash__ = object.__hash__


class Command(Enum):
    """What a game can ask of the shell."""

    PAUSE = "pause"
    NEW_GAME = "new game"
    RESTART = "restart"
    QUIT = "quit"
    HIDE = "hide"
    HINT = "hint"
    UNDO = "undo"


class Held(NamedTuple):
    """An on-screen control that acts when touched and repeats, as a real button does."""

    button: Button


class ButtonEvent(NamedTuple):
    button: Button
    down: bool


class KeyEvent(NamedTuple):
    #: Lower case, whatever Shift and the locks say: "j", "space", "left", "enter", "kp4".
    key: str
    down: bool
    #: The character typed, if any.
    text: str = ""


class TouchEvent(NamedTuple):
    """A finger that lands, slides (down again) or lifts."""

    x: int
    y: int
    down: bool


class FocusLost(NamedTuple):
    """The player's attention has gone, and releases will not be reported."""


Event = ButtonEvent | KeyEvent | TouchEvent | FocusLost

STEPS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}

#: The keys that stand in for the handheld's buttons, on every screen.
STAND_INS = {
    "up": Button.UP,
    "down": Button.DOWN,
    "left": Button.LEFT,
    "right": Button.RIGHT,
    "enter": Button.A,
    "backspace": Button.B,
    "escape": Button.MENU,
}
#: Keys that act as buttons wherever a screen has no use of its own for them.
SPARE_KEYS = {
    "space": Button.A,
    "kp5": Button.A,
    "kp8": Button.UP,
    "kp2": Button.DOWN,
    "kp4": Button.LEFT,
    "kp6": Button.RIGHT,
}
#: The keypad's digits, whatever Num Lock says.
KEYPAD_DIGITS = {f"kp{digit}": str(digit) for digit in range(10)}
MODIFIERS = frozenset({"shift", "ctrl", "alt", "meta", "capslock", "numlock", "scrolllock"})
