"""LineUp's screen: the board, and a toolbar above or beside it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pocketrows_core import legend
from pocketrows_core.games.lineup.frames import Frame
from pocketrows_core.games.lineup.rules import BOMB, COLOURS, EMPTY, SIZE, WILD
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button, Command
from pocketrows_core.legend import Use
from pocketrows_core.panel import Panel
from pocketrows_core.scene import HUES, Item, Mark, Piece, Surface
from pocketrows_core.sketch import LINE, STAT, Sketch

PIECES = {letter: Piece("ball", hue) for letter, hue in zip(COLOURS, HUES, strict=True)}
PIECES |= {WILD: Piece("wild"), BOMB: Piece("bomb")}

#: In units.
_THINNEST_BAR = 10
_NARROWEST_SIDE = 38


class Cell(NamedTuple):
    cell: int


@dataclass
class Pointers:
    """What the screen shows that is no part of the position."""

    cursor: int
    picked: int | None = None
    blocked: int | None = None
    fresh: frozenset[int] = frozenset()
    #: The last move's points.
    won: int = 0
    notice: str = ""


class Layout(NamedTuple):
    board: Rect
    cells: tuple[Rect, ...]
    #: The board's own items, which never change.
    furniture: tuple[Item, ...]
    #: The room that is left: one area, or one above the board and one below.
    spare: tuple[Rect, ...]


@lru_cache(maxsize=4)
def layout(panel: Panel) -> Layout:
    unit, screen = panel.unit, panel.rect
    under_bar = (min(panel.width, panel.height - _THINNEST_BAR * unit) - 1) // SIZE
    beside = (min(panel.width - _NARROWEST_SIDE * unit, panel.height) - 1) // SIZE
    pitch = max(under_bar, beside)
    side = pitch * SIZE + 1
    spare: tuple[Rect, ...]
    if beside >= under_bar:
        margin = min((panel.height - side) // 2, panel.width - side - _NARROWEST_SIDE * unit)
        board = Rect(margin, (panel.height - side) // 2, side, side)
        spare = (Rect(board.right, board.y, panel.width - board.right, side).inset(2 * unit, 0),)
    elif panel.height - side >= 2 * (STAT + 4) * unit:
        board = screen.centred(side, side)
        strip = board._replace(y=0, height=board.y)
        spare = (strip.inset(0, 2 * unit), strip.moved(0, board.bottom).inset(0, 2 * unit))
    else:
        room = panel.height - side
        bar = min(room, 22 * unit)
        board = Rect((panel.width - side) // 2, bar + (room - bar) // 2, side, side)
        spare = (Rect(board.x, 0, side, bar).inset(0, min(2 * unit, (bar - _THINNEST_BAR * unit) // 2)),)
    cells = tuple(
        Rect(board.x + 1 + x * pitch, board.y + 1 + y * pitch, pitch - 1, pitch - 1)
        for y in range(SIZE)
        for x in range(SIZE)
    )
    squares = (Item(rect, Surface("cell"), Cell(cell)) for cell, rect in enumerate(cells))
    return Layout(board, cells, (Item(board, Surface("board")), *squares), spare)


def draw(sketch: Sketch, frame: Frame, pointers: Pointers, best: int) -> None:
    places = layout(sketch.panel)
    _draw_board(sketch, places, frame, pointers)
    if sketch.confirming:
        pointers = replace(pointers, notice="Tap again")
    score, record = f"{frame.score:,}", f"{max(best, frame.score):,}"
    area = places.spare[0]
    if len(places.spare) == 2:
        _draw_above_and_below(sketch, places.spare, score, record, pointers)
    elif area.height > area.width:
        _draw_side(sketch, area, score, record, pointers)
    else:
        _draw_bar(sketch, area, score, pointers)


def _draw_board(sketch: Sketch, places: Layout, frame: Frame, pointers: Pointers) -> None:
    cells = places.cells
    sketch.items += places.furniture
    lit = frame.lit if pointers.picked is None else frame.lit | {pointers.picked}
    for cell in sorted(lit):
        sketch.surface(cells[cell], "chosen")
    for cell in frame.trail:
        sketch.add(cells[cell], Mark("dot", "cursor"))
    full = cells[0].width - 2 * max(1, cells[0].width // 12)
    for cell, letter in enumerate(frame.board):
        if letter != EMPTY:
            size = full - 2 * (full * (100 - frame.percent) // 200) if cell in frame.scaled else full
            piece = PIECES[letter]
            sketch.add(cells[cell].centred(size, size), piece._replace(lit=True) if cell in lit else piece)
    for cell in sorted(pointers.fresh):
        sketch.add(cells[cell].inset(-1), Mark("corners", "fresh"))
    if pointers.blocked is not None:
        sketch.no_entry(cells[pointers.blocked].centred(full, full))
    if isinstance(sketch.touched, Cell):
        sketch.add(cells[sketch.touched.cell].inset(-1), Mark("frame", "cursor"))
    elif sketch.cursor_shown:
        sketch.add(cells[pointers.cursor].inset(-1), Mark("frame", "cursor"))
    if frame.points:
        sketch.tag(cells[sorted(frame.scaled)[len(frame.scaled) // 2]], f"+{frame.points}", places.board)


def _uses(pointers: Pointers) -> tuple[Use, ...]:
    if pointers.picked is None:
        return Use(Button.A, "pick"), Use(Button.MENU, "pause")
    return Use(Button.A, "go"), Use(Button.MENU, "pause"), Use(Button.B, "cancel")


def _draw_notice(sketch: Sketch, area: Rect, pointers: Pointers) -> None:
    if pointers.notice:
        lines = sketch.wrapped(pointers.notice, area.width)
        block = area.centred(area.width, min(area.height, len(lines) * LINE * sketch.unit))
        for line, rect in zip(lines, block.rows(len(lines)), strict=True):
            sketch.text(rect, line, "alert", bold=True)
    elif pointers.won:
        sketch.text(area, f"+{pointers.won}", "accent", bold=True)
    else:
        legend.draw(sketch, area, _uses(pointers))


def _draw_bar(sketch: Sketch, area: Rect, score: str, pointers: Pointers) -> None:
    unit = sketch.unit
    if sketch.panel.touch:
        pause, area = area.cut_right(14 * unit, 2 * unit)
        sketch.button(pause, "⏸", Command.PAUSE)
    new_game, rest = area.cut_left(sketch.width_of("New Game") + 6 * unit, 2 * unit)
    sketch.button(new_game, "New Game", Command.NEW_GAME)
    if pointers.notice:
        sketch.text(
            rest,
            sketch.fits(rest, pointers.notice, pointers.notice.split()[0]),
            "alert",
            align="right",
            bold=True,
        )
    elif sketch.panel.buttons:
        figure, rest = rest.cut_right(sketch.width_of(score, bold=True), 2 * unit)
        sketch.text(figure, score, bold=True)
        legend.draw(sketch, rest, _uses(pointers))
    else:
        sketch.text(rest, sketch.fits(rest, f"Score {score}", score, bold=True), align="right", bold=True)


def _draw_side(sketch: Sketch, area: Rect, score: str, best: str, pointers: Pointers) -> None:
    unit, gap = sketch.unit, 2 * sketch.unit
    height = max(STAT * unit, area.height // 6)
    for label, value in (("Score", score), ("Best", best)):
        rect, area = area.cut_top(height, gap)
        sketch.stat(rect, label, value)
    if sketch.panel.touch:
        pause, area = area.cut_bottom(height * 4 // 5, gap)
        sketch.button(pause, "⏸", Command.PAUSE)
    new_game, area = area.cut_bottom(max(height, 24 * unit), gap)
    ink = sketch.plate(new_game, Command.NEW_GAME)
    lines = sketch.wrapped("New Game", new_game.width - 4 * unit)
    block = new_game.centred(new_game.width, len(lines) * LINE * unit)
    for line, rect in zip(lines, block.rows(len(lines)), strict=True):
        sketch.text(rect, line, ink)
    _draw_notice(sketch, area.inset(-unit, 0), pointers)


def _draw_above_and_below(
    sketch: Sketch, spare: tuple[Rect, ...], score: str, best: str, pointers: Pointers
) -> None:
    unit, (above, below) = sketch.unit, spare
    stats = above.centred(above.width, min(above.height, 38 * unit))
    for rect, label, value in zip(stats.columns(2, 2 * unit), ("Score", "Best"), (score, best), strict=True):
        sketch.stat(rect, label, value)
    if below.height >= 36 * unit:
        buttons, notice = below.cut_bottom(min(32 * unit, below.height - 12 * unit))
    else:
        buttons = notice = below
    if sketch.panel.touch:
        pause, buttons = buttons.cut_right(buttons.width // 4, 2 * unit)
        sketch.button(pause, "⏸", Command.PAUSE)
    if notice is below and pointers.notice:
        _draw_notice(sketch, buttons, pointers)
        return
    sketch.button(buttons, "New Game", Command.NEW_GAME)
    if notice is not below:
        _draw_notice(sketch, notice, pointers)
