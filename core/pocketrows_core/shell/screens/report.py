"""A game's report, on a card over its board."""

from collections.abc import Callable

from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import STEPS, Action, Button
from pocketrows_core.play import Report
from pocketrows_core.sketch import LINE, TITLE_BAR, Sketch
from pocketrows_core.ui.screen import Screen

#: Long enough that presses meant for the game have stopped.
GUARD_MS = 800
_WIDEST = 150


class ReportScreen(Screen):
    def __init__(
        self, report: Report, behind: Screen, done: Callable[[], None], guard_ms: int = GUARD_MS
    ) -> None:
        self.guard_ms = guard_ms
        self._report = report
        self._behind = behind
        self._done = done

    def act(self, action: Action) -> None:
        if action not in STEPS:
            self._done()

    def draw(self, sketch: Sketch) -> None:
        self._behind.draw(sketch)
        sketch.veil()
        unit, report = sketch.unit, self._report
        room = sketch.panel.rect.inset(2 * unit)
        width = min(room.width, _WIDEST * unit)
        notes = [line for note in report.notes for line in sketch.wrapped(note, width - 8 * unit)]
        count = len(report.rows) + len(notes)
        card = room.centred(width, min(room.height, (TITLE_BAR + 32 + (LINE + 3) * count) * unit))
        sketch.surface(card, "card")
        bar, body = card.cut_top(TITLE_BAR * unit)
        sketch.surface(bar, "banner")
        sketch.text(bar.inset(unit, 0), report.title, "on-bar", bold=True)
        body = body.inset(4 * unit, 3 * unit)
        button, body = body.cut_bottom(min(20 * unit, body.height - (LINE * count + 1) * unit), unit)
        lines = body.rows(count) if count else []
        for row, rect in zip(report.rows, lines, strict=False):
            self._draw_row(sketch, row, rect)
        plain_ink = "accent" if report.rows else "text"
        for note, rect in zip(notes, lines[len(report.rows) :], strict=True):
            sketch.text(rect, note, "alert" if report.bad_news else plain_ink)
        # On e-paper the button is there from the start, to spare a refresh.
        if not self.guard_ms or sketch.panel.slow:
            label = (
                "Continue" if sketch.panel.touch else f"{sketch.panel.label(Button.A)}: Continue".lstrip(": ")
            )
            sketch.button(button.inset(button.width // 8, 0), label, Button.A, focused=True)

    def _draw_row(self, sketch: Sketch, row: tuple[str | int, ...], rect: Rect) -> None:
        label_width = max(sketch.width_of(str(other[0])) for other in self._report.rows)
        label, figures = rect.cut_left(label_width, sketch.unit)
        sketch.text(label, str(row[0]), "dim", align="left")
        cells = figures.columns(len(row) - 1, sketch.unit) if row[1:] else []
        for figure, cell in zip(row[1:], cells, strict=True):
            sketch.text(cell, str(figure), align="right", bold=len(row) == 2 or not row[0])
