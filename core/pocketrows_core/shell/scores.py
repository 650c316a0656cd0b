"""A high-score list."""

from collections.abc import Callable

from pocketrows_core import legend
from pocketrows_core.archive import TABLE_LENGTH
from pocketrows_core.changes import Score
from pocketrows_core.inputs import STEPS, Action, Button
from pocketrows_core.legend import Use
from pocketrows_core.screen import Screen
from pocketrows_core.sketch import Sketch

_WIDEST = 170
_TALLEST_ROW = 18


class ScoreList(Screen):
    def __init__(self, scores: list[Score], done: Callable[[], None], newest: int | None = None) -> None:
        self._scores = scores
        self._done = done
        self._newest = newest

    def act(self, action: Action) -> None:
        if action not in STEPS:
            self._done()

    def draw(self, sketch: Sketch) -> None:
        unit = sketch.unit
        area = legend.footer(sketch, sketch.title_bar("High scores"), [Use(Button.A, "done")])
        sketch.add(area, None, Button.A)
        width = min(area.width - 4 * unit, _WIDEST * unit)
        card = area.centred(width, min(area.height - 2 * unit, (TABLE_LENGTH * _TALLEST_ROW + 4) * unit))
        sketch.surface(card, "card")
        for index, row in enumerate(card.inset(unit + 1, unit).rows(TABLE_LENGTH)):
            score = self._scores[index] if index < len(self._scores) else None
            is_newest = score is not None and score.serial == self._newest
            ink = "on-focus" if is_newest else "text"
            if is_newest:
                sketch.surface(row, "highlight")
            rank, rest = row.inset(2 * unit, 0).cut_left(sketch.width_of("10"), 3 * unit)
            sketch.text(rank, str(index + 1), ink if is_newest else "dim", align="right")
            if score is None:
                sketch.text(rest, "-", "dim", align="left")
                continue
            points, name = rest.cut_right(sketch.width_of(f"{score.points:,}"), 2 * unit)
            sketch.text(name, score.name, ink, align="left")
            sketch.text(points, f"{score.points:,}", ink, align="right")
