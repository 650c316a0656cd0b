"""A titled list of choices: the pause menu, settings and every question."""

from collections.abc import Callable, Mapping, Sequence

from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import STAND_INS, Action, Button, KeyEvent
from pocketrows_core.sketch import LINE, Sketch
from pocketrows_core.ui import legend
from pocketrows_core.ui.entries import Entry
from pocketrows_core.ui.legend import Use
from pocketrows_core.ui.paging import GoToPage, paged_rows
from pocketrows_core.ui.screen import Screen

_WIDEST = 170


class Menu(Screen):
    def __init__(
        self, title: str, entries: Sequence[Entry], back: Callable[[], None], question: str = ""
    ) -> None:
        self._title = title
        self._entries = entries
        self._back = back
        self._question = question
        self._focus = 0
        #: A word or two for the title bar's right-hand corner.
        self.corner = ""
        self._rows: list[list[int]] = []
        for index, entry in enumerate(entries):
            if not entry.beside:
                self._rows.append([])
            self._rows[-1].append(index)

    def act(self, action: Action) -> None:
        match action:
            case Entry():
                if action in self._entries:
                    self._focus = self._entries.index(action)
                action.choose()
            case GoToPage(row):
                self._focus = self._rows[row][0]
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
        uses = Use(Button.A, "choose"), Use(Button.B if sketch.panel.label(Button.B) else Button.MENU, "back")
        area = legend.footer(sketch, sketch.title_bar(self._title, corner=self.corner), uses).inset(
            4 * unit, unit + 1
        )
        area = area.centred(min(area.width, _WIDEST * unit), area.height)
        if lines := sketch.wrapped(self._question, area.width):
            words = (len(lines) * (LINE + 1) + 8) * unit
            block = area.centred(area.width, min(area.height, words + len(self._entries) * 32 * unit))
            question, area = block.cut_top(words)
            for line, rect in zip(lines, question.inset(0, 4 * unit).rows(len(lines)), strict=True):
                sketch.text(rect, line)
        focus = next(row for row, indices in enumerate(self._rows) if self._focus in indices)
        for row, rect in paged_rows(sketch, area, len(self._rows), focus, 12, 30).items():
            for index, cell in zip(
                self._rows[row], rect.columns(len(self._rows[row]), 2 * unit), strict=True
            ):
                _draw_entry(sketch, cell, self._entries[index], focused=index == self._focus)


def _draw_entry(sketch: Sketch, rect: Rect, entry: Entry, *, focused: bool) -> None:
    ink, inside = sketch.plate(rect, entry, focused=focused), rect.inset(4 * sketch.unit, 0)
    if entry.value is None:
        sketch.text(inside, entry.label, ink)
        return
    label, value = inside.cut_left(sketch.width_of(entry.label), 2 * sketch.unit)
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
