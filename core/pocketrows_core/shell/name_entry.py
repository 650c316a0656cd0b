"""Asks for a high scorer's name, by buttons, touch or keyboard."""

from collections.abc import Callable
from dataclasses import dataclass

from pocketrows_core import legend
from pocketrows_core.inputs import STAND_INS, STEPS, Action, Button, KeyEvent
from pocketrows_core.legend import Use
from pocketrows_core.panel import Panel
from pocketrows_core.screen import Screen
from pocketrows_core.sketch import Sketch

LONGEST_NAME = 10
SPACE, ERASE, DONE = "␣", "⌫", "OK"
KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", SPACE, "-", ERASE, DONE)


@dataclass(frozen=True)
class Typed:
    key: str


class NameEntry(Screen):
    # A child still pressing to get past the result must not type or accept a name.
    guard_ms = 300

    def __init__(self, panel: Panel, last_name: str, done: Callable[[str], None]) -> None:
        self._name = last_name
        #: The offered name is replaced by the first letter typed.
        self._offered = bool(last_name)
        self._done = done
        self._across = 10 if panel.width >= 1.45 * panel.height else 5 if panel.width < panel.height else 6
        self._focus = KEYS.index(DONE) if last_name else 0

    def meaning(self, key: KeyEvent) -> Action:
        if key.key not in STAND_INS and key.text and key.text.isprintable():
            return key.text
        return super().meaning(key)

    def act(self, action: Action) -> None:
        match action:
            case str():
                self._type(action)
                self._focus = KEYS.index(DONE)
            case Typed(key):
                self._focus = KEYS.index(key)
                self._press(key)
            case Button.A:
                self._press(KEYS[self._focus])
            case Button.B:
                self._press(ERASE)
            case Button.MENU:
                self._press(DONE)
            case Button():
                across, down = STEPS[action]
                self._focus = (self._focus + across + down * self._across) % len(KEYS)

    def _press(self, key: str) -> None:
        if key == DONE:
            self._done(self._name.strip())
        elif key == ERASE:
            self._name, self._offered = self._name[:-1], False
        else:
            self._type(" " if key == SPACE else key)

    def _type(self, letter: str) -> None:
        name = letter if self._offered else self._name + letter
        self._name, self._offered = name.lstrip()[:LONGEST_NAME], False

    def draw(self, sketch: Sketch) -> None:
        unit, rows = sketch.unit, len(KEYS) // self._across
        uses = Use(Button.A, "type"), Use(Button.B, "erase"), Use(Button.MENU, "OK")
        area = legend.footer(sketch, sketch.title_bar("Your name", back=False), uses).inset(2 * unit)
        area = area.centred(area.width, min(area.height, (rows * 30 + 30) * unit))
        field, board = area.cut_top(max(15 * unit, area.height // 7), 2 * unit)
        sketch.surface(field, "field")
        caret = "" if self._offered or len(self._name) == LONGEST_NAME else "_"
        sketch.text(field.inset(3 * unit, 0), self._name + caret, "accent", bold=True)
        cells = [cell for row in board.rows(rows, unit) for cell in row.columns(self._across, unit)]
        for index, (key, cell) in enumerate(zip(KEYS, cells, strict=True)):
            sketch.button(cell, key, Typed(key), focused=index == self._focus)
