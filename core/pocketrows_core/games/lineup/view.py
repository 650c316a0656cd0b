"""Draws LineUp's board."""

from dataclasses import dataclass
from functools import lru_cache

from pocketrows_core.games.lineup.frames import Frame
from pocketrows_core.games.lineup.layout import Cell, layout
from pocketrows_core.games.lineup.rules import BOMB, COLOURS, EMPTY, WILD
from pocketrows_core.geometry import Rect
from pocketrows_core.scene import HUES, Item, Mark, Piece
from pocketrows_core.sketch import Sketch

PIECES = {letter: Piece("ball", hue) for letter, hue in zip(COLOURS, HUES, strict=True)}
PIECES |= {WILD: Piece("wild"), BOMB: Piece("bomb")}


@dataclass
class Pointers:
    """What the screen shows that is no part of the position."""

    cursor: int
    picked: int | None = None
    blocked: int | None = None
    fresh: frozenset[int] = frozenset()
    reachable: frozenset[int] = frozenset()
    #: The path of the move that is suggested.
    hint: tuple[int, ...] = ()


@lru_cache(maxsize=256)
def _piece(cell: Rect, letter: str, lit: bool, percent: int) -> Item:
    full = cell.width - 2 * max(1, cell.width // 12)
    size = full - 2 * (full * (100 - percent) // 200)
    return Item(cell.centred(size, size), PIECES[letter]._replace(lit=lit))


def _draw_pieces(
    sketch: Sketch, board: str, lit: frozenset[int], scaled: frozenset[int], percent: int
) -> None:
    cells = layout(sketch.panel).cells
    sketch.items += [
        _piece(cells[cell], letter, cell in lit, percent if cell in scaled else 100)
        for cell, letter in enumerate(board)
        if letter != EMPTY
    ]


def draw(sketch: Sketch, frame: Frame, pointers: Pointers) -> None:
    places = layout(sketch.panel)
    cells = places.cells
    sketch.items += places.furniture
    lit = frame.lit if pointers.picked is None else frame.lit | {pointers.picked}
    for cell in sorted(lit):
        sketch.surface(cells[cell], "chosen")
    for cell in sorted(pointers.reachable.difference(pointers.hint)):
        sketch.add(cells[cell].inset(cells[cell].width // 6), Mark("dot", "reachable"))
    for cell in pointers.hint[1:-1]:
        sketch.add(cells[cell], Mark("dot", "hint"))
    for cell in frame.trail:
        sketch.add(cells[cell], Mark("dot", "cursor"))
    sketch.part(_draw_pieces, frame.board, lit, frame.scaled, frame.percent)
    for cell in sorted(pointers.fresh):
        sketch.add(cells[cell].inset(-1), Mark("corners", "fresh"))
    if pointers.hint:
        for end in (pointers.hint[0], pointers.hint[-1]):
            sketch.add(cells[end].inset(-1), Mark("corners", "hint"))
        sketch.add(cells[pointers.hint[-1]].inset(cells[0].width // 6), Mark("pointer", "hint"))
    if pointers.blocked is not None:
        sketch.no_entry(_piece(cells[pointers.blocked], WILD, False, 100).rect)
    if isinstance(sketch.touched, Cell):
        sketch.add(cells[sketch.touched.cell].inset(-1), Mark("frame", "cursor"))
    elif sketch.cursor_shown:
        sketch.add(cells[pointers.cursor].inset(-1), Mark("frame", "cursor"))
    if frame.points:
        sketch.tag(cells[sorted(frame.scaled)[len(frame.scaled) // 2]], f"+{frame.points}", places.board)
