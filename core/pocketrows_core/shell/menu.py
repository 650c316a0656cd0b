"""A titled list of choices: the pause menu, settings and every question."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pocketrows_core import legend
from pocketrows_core.inputs import STAND_INS, Action, Button, KeyEvent
from pocketrows_core.legend import Use
from pocketrows_core.screen import Screen
from pocketrows_core.shell.paging import Turn, paged_rows
from pocketrows_core.sketch import LINE, Sketch

_WIDEST = 170


class Entry(NamedTuple):
    label: str
    choose: Callable[[], None]
    #: A setting's present value, shown on the right.
    value: Callable[[], str] | None = None


class Menu(Screen):
    def __init__(
        self, title: str, entries: Sequence[Entry], back: Callable[[], None], question: str = ""
    ) -> None:
        self._title = title
        self._entries = entries
        self._back = back
        self._question = question
        self._focus = 0

    def act(self, action: Action) -> None:
        match action:
            case Entry():
                if action in self._entries:
                    self._focus = self._entries.index(action)
                action.choose()
            case Turn(row):
                self._focus = row
            case Button.UP | Button.LEFT:
                self._focus = (self._focus - 1) % len(self._entries)
            case Button.DOWN | Button.RIGHT:
                self._focus = (self._focus + 1) % len(self._entries)
            case Button.A:
                self._entries[self._focus].choose()
            case Button.B | Button.MENU:
                self._back()

    def draw(self, sketch: Sketch) -> None:
        unit = sketch.unit
        uses = Use(Button.A, "choose"), Use(Button.B, "back")
        area = legend.footer(sketch, sketch.title_bar(self._title), uses).inset(4 * unit, 2 * unit)
        area = area.centred(min(area.width, _WIDEST * unit), area.height)
        if lines := sketch.wrapped(self._question, area.width):
            words = (len(lines) * (LINE + 1) + 8) * unit
            block = area.centred(area.width, min(area.height, words + len(self._entries) * 32 * unit))
            question, area = block.cut_top(words)
            for line, rect in zip(lines, question.inset(0, 4 * unit).rows(len(lines)), strict=True):
                sketch.text(rect, line)
        for index, rect in paged_rows(sketch, area, len(self._entries), self._focus, 13, 30).items():
            entry = self._entries[index]
            ink = sketch.plate(rect, entry, focused=index == self._focus)
            inside = rect.inset(4 * unit, 0)
            if entry.value is None:
                sketch.text(inside, entry.label, ink)
            else:
                label, value = inside.cut_left(sketch.width_of(entry.label), 2 * unit)
                sketch.text(label, entry.label, ink, align="left")
                sketch.text(value, entry.value(), ink, align="right", bold=True)


class AnyKeyMenu(Menu):
    """A menu that any key leaves, except its shortcuts and the keys that stand in for buttons."""

    def __init__(
        self, title: str, entries: Sequence[Entry], back: Callable[[], None], shortcuts: Mapping[str, Entry]
    ) -> None:
        super().__init__(title, entries, back)
        self._shortcuts = shortcuts

    def meaning(self, key: KeyEvent) -> Action:
        return self._shortcuts.get(key.key) or STAND_INS.get(key.key, Button.B)
