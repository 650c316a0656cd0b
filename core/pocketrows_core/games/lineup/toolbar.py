"""LineUp's toolbar, in whatever room the board leaves: a bar, a side, or above and below."""

from typing import NamedTuple

from pocketrows_core.games.lineup.layout import Layout, layout
from pocketrows_core.games.lineup.view import PIECES
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.sketch import LINE, STAT, Sketch
from pocketrows_core.ui import legend
from pocketrows_core.ui.legend import Use

_TOOLS = (Command.UNDO, Command.HINT)


class Figures(NamedTuple):
    score: int
    best: int
    notice: str
    won: int
    #: The next pieces, if they are to be shown.
    coming: str
    holding: bool
    #: Whether the cursor is on a piece.
    may_pick: bool


def replay_controls_area(panel: Panel, places: Layout) -> Rect:
    area = places.spare[-1]
    if len(places.spare) == 2 or area.height > area.width:
        return area.cut_bottom(min(area.height, 40 * panel.unit))[0]
    return area.cut_left(area.width * 3 // 5)[0]


def draw(sketch: Sketch, figures: Figures) -> None:
    areas = layout(sketch.panel).spare
    if len(areas) == 2:
        _draw_above_and_below(sketch, areas[0], areas[1], figures)
    elif areas[0].height > areas[0].width:
        _draw_side(sketch, areas[0], figures)
    else:
        _draw_bar(sketch, areas[0], figures)


def _uses(figures: Figures, *, cramped: bool) -> tuple[Use, ...]:
    if figures.holding:
        return Use(Button.A, "go"), Use(Button.MENU, "pause"), Use(Button.B, "cancel")
    # Where only the first fits, it is the one that would do something.
    uses = Use(Button.A, "pick"), Use(Button.MENU, "pause")
    return uses[::-1] if cramped and not figures.may_pick else uses


def _draw_lines(sketch: Sketch, area: Rect, words: str, ink: str, *, bold: bool = False) -> None:
    lines = sketch.wrapped(words, area.width)
    block = area.centred(area.width, min(area.height, len(lines) * LINE * sketch.unit))
    for line, rect in zip(lines, block.rows(len(lines)), strict=True):
        sketch.text(rect, line, ink, bold=bold)


def _draw_coming(sketch: Sketch, area: Rect, coming: str) -> None:
    pitch = min(area.height, 16 * sketch.unit, max(10 * sketch.unit, (area.width - 2) // len(coming)))
    coming = coming[: max(1, (area.width - 2) // pitch)]
    tray = area.centred(len(coming) * pitch + 2, min(area.height, pitch + 2))
    sketch.surface(tray, "tray")
    for letter, cell in zip(coming, tray.inset(1, 0).columns(len(coming)), strict=True):
        sketch.add(cell.centred(pitch - 2, pitch - 2), PIECES[letter])


def _draw_news(sketch: Sketch, area: Rect, figures: Figures) -> None:
    if figures.notice:
        _draw_lines(sketch, area, figures.notice, "alert", bold=True)
    elif figures.coming:
        _draw_coming(sketch, area, figures.coming)
    elif figures.won:
        sketch.text(area, f"+{figures.won}", "accent", bold=True)
    else:
        legend.draw(sketch, area, _uses(figures, cramped=legend.is_cramped(area)))


def _draw_bar(sketch: Sketch, area: Rect, figures: Figures) -> None:
    unit, score = sketch.unit, f"{figures.score:,}"
    if sketch.panel.touch:
        tools, area = area.cut_right(max(14 * unit, area.width - 135 * unit), 2 * unit)
        sketch.tools(tools, _TOOLS)
    label = "New" if figures.coming and area.width < 135 * unit else "New Game"
    new_game, rest = area.cut_left(sketch.width_of(label) + 6 * unit, 2 * unit)
    sketch.button(new_game, label, Command.NEW_GAME)
    if notice := figures.notice:
        sketch.text(rest, sketch.fits(rest, notice, notice.split()[0]), "alert", align="right", bold=True)
    elif figures.coming or sketch.panel.buttons:
        figure, rest = rest.cut_right(
            min(rest.width - 12 * unit, sketch.width_of(score, bold=True)), 2 * unit
        )
        sketch.text(figure, score, bold=True)
        _draw_news(sketch, rest, figures._replace(won=0))
    else:
        sketch.text(rest, sketch.fits(rest, f"Score {score}", score, bold=True), align="right", bold=True)


def _draw_side(sketch: Sketch, area: Rect, figures: Figures) -> None:
    unit, gap = sketch.unit, 2 * sketch.unit
    height = max(STAT * unit, area.height // 6)
    for label, value in (("Score", figures.score), ("Best", figures.best)):
        rect, area = area.cut_top(height, gap)
        sketch.stat(rect, label, f"{value:,}")
    if sketch.panel.touch:
        tools, area = area.cut_bottom(height * 4 // 5, gap)
        sketch.tools(tools, _TOOLS)
    new_game, area = area.cut_bottom(max(height, 24 * unit), gap)
    _draw_lines(sketch, new_game.inset(2 * unit, 0), "New Game", sketch.plate(new_game, Command.NEW_GAME))
    _draw_news(sketch, area.inset(-unit, 0), figures)


def _draw_above_and_below(sketch: Sketch, above: Rect, below: Rect, figures: Figures) -> None:
    unit = sketch.unit
    score, best = above.centred(above.width, min(above.height, 34 * unit)).columns(2, 2 * unit)
    sketch.stat(score, "Score", f"{figures.score:,}")
    if below.height >= 32 * unit:
        buttons, news = below.cut_bottom(min(32 * unit, below.height - 14 * unit))
        sketch.stat(best, "Best", f"{figures.best:,}")
        _draw_news(sketch, news.inset(0, unit), figures)
    else:
        buttons = below
        _draw_news(sketch, best, figures)
    if sketch.panel.touch:
        tools, buttons = buttons.cut_right(min(buttons.width - 52 * unit, buttons.width * 3 // 5), 2 * unit)
        sketch.tools(tools, _TOOLS)
    sketch.button(buttons, "New Game", Command.NEW_GAME)
