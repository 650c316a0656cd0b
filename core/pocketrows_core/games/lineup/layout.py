"""Where LineUp's board goes, and what room that leaves."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pocketrows_core.games.lineup.rules import SIZE
from pocketrows_core.geometry import Rect
from pocketrows_core.panel import Panel
from pocketrows_core.scene import Item, Surface
from pocketrows_core.sketch import STAT

#: In units.
_THINNEST_BAR = 10
_NARROWEST_SIDE = 38


@dataclass(frozen=True)
class Cell:
    cell: int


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
