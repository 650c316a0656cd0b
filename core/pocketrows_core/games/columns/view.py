"""Columns' screen: the well, its figures and, for touch, the four controls."""

from functools import lru_cache
from typing import NamedTuple

from pocketrows_core.games.columns import rules
from pocketrows_core.games.columns.frames import Frame
from pocketrows_core.games.columns.rules import CEILING, COLOURS, TILE_BOXES, WIDTH, Chain, Place, Position
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button, Command, Held
from pocketrows_core.panel import Panel
from pocketrows_core.scene import HUES, Mark, Piece
from pocketrows_core.sketch import LINE, STAT, Sketch
from pocketrows_core.ui import legend
from pocketrows_core.ui.legend import Use

BOXES = {letter: Piece("box", hue) for letter, hue in zip(COLOURS, HUES, strict=False)}

_ROWS = CEILING + TILE_BOXES
#: Boxes lower than this are drawn as bricks this wide, which leaves room for a shape.
_NARROWEST_BOX = 10
#: In units.
_NARROWEST_SIDE, _WIDEST_SIDE = 50, 90
_USES = Use(Button.A, "cycle"), Use(Button.DOWN, "drop"), Use(Button.MENU, "pause")
_CONTROLS = (("◀", Button.LEFT), ("▶", Button.RIGHT), ("↻", Button.UP), ("⤓", Button.DOWN))


class Layout(NamedTuple):
    well: Rect
    box_width: int
    box_height: int
    #: One area beside the well, or one on each side.
    sides: tuple[Rect, ...]

    def box(self, column: int, height: int) -> Rect:
        x, y = (
            self.well.x + 2 + column * self.box_width,
            self.well.bottom - 1 - (height + 1) * self.box_height,
        )
        return Rect(x, y, self.box_width - 1, self.box_height - 1)


@lru_cache(maxsize=4)
def layout(panel: Panel) -> Layout:
    unit = panel.unit
    box_height = min((panel.height - 2) // _ROWS, (panel.width - _NARROWEST_SIDE * unit - 3) // WIDTH)
    box_width = max(box_height, _NARROWEST_BOX)
    well = panel.rect.centred(box_width * WIDTH + 3, box_height * _ROWS + 2)
    room = panel.width - well.width
    tall = panel.rect.inset(0, max(2 * unit, well.y))
    if room >= 2 * _NARROWEST_SIDE * unit:
        side = tall._replace(width=min(well.x, _WIDEST_SIDE * unit))
        sides = (side._replace(x=well.x - side.width), side._replace(x=well.right))
        return Layout(well, box_width, box_height, tuple(side.inset(3 * unit, 0) for side in sides))
    well = well._replace(x=min(max(0, room - _NARROWEST_SIDE * unit) // 4, 8 * unit))
    side = Rect(well.right, tall.y, panel.width - well.right, tall.height)
    return Layout(well, box_width, box_height, (side.inset(max(2 * unit, well.x), 0),))


class Aids(NamedTuple):
    coming: str | None
    landing: bool
    #: The column and the order of boxes that a hint suggests.
    hint: tuple[int, str] | None


def draw(sketch: Sketch, position: Position, frame: Frame, best: int, aids: Aids) -> None:
    places = layout(sketch.panel)
    sketch.part(_draw_well)
    for column, stack in enumerate(frame.stacks):
        if stack:
            sketch.part(_draw_stack, column, stack, frame.lit, frame.gone)
    if not position.over and not rules.touches_ceiling(frame.stacks):
        _draw_tile(sketch, places, position, aids)
    if going := frame.lit or frame.gone:
        # Over the pile, so that it hides none of the chain.
        clear = places.box(min(going)[0] + 1, max(map(len, frame.stacks))).moved(0, -7 * sketch.unit)
        sketch.tag(clear, f"+{frame.chains[-1].points}", places.well)
    sketch.part(_draw_sides, frame.score, position.level, max(best, frame.score), aids.coming, frame.chains)


def _draw_sides(
    sketch: Sketch, points: int, level_number: int, best: int, coming: str | None, chains: tuple[Chain, ...]
) -> None:
    places, unit = layout(sketch.panel), sketch.unit
    sides = _draw_controls(sketch, list(places.sides)) if sketch.panel.touch else list(places.sides)
    height, gap = min(32 * unit, max(STAT * unit, places.sides[0].height // 7)), 2 * unit
    score, sides[0] = sides[0].cut_top(height, gap)
    level, sides[0] = sides[0].cut_top(height, gap)
    if coming:
        tray, level = level.cut_right(min(places.box_width + 3 + 2 * unit, level.width - 30 * unit), unit)
        _draw_coming(sketch, tray, places, coming)
    sketch.stat(score, "Score", f"{points:,}")
    sketch.stat(level, "Level", str(level_number))
    legend_height = 3 * legend.ROW if sketch.panel.buttons else 0
    if sides[-1].height >= height + gap + 2 * LINE * unit + legend_height:
        rect, sides[-1] = sides[-1].cut_top(height, gap)
        sketch.stat(rect, "Best", f"{best:,}")
    sides.sort(key=lambda side: side.height)
    if sketch.panel.buttons:
        if len(sides) == 1:
            room = min(sides[0].height - LINE * unit, 3 * legend.ROW * unit)
        else:
            room = min(sides[0].height, 5 * legend.ROW * unit)
        strip, sides[0] = sides[0].cut_bottom(max(0, room))
        sketch.part(legend.draw, strip, _USES)
    if sketch.confirming:
        sketch.text(sides[-1], "Tap again", "alert", bold=True)
    else:
        _draw_chains(sketch, sides[-1], chains)


def _draw_coming(sketch: Sketch, tray: Rect, places: Layout, tile: str) -> None:
    sketch.surface(tray, "tray")
    height = min(tray.height - 3, TILE_BOXES * places.box_height - 1)
    for letter, rect in zip(
        tile, tray.centred(min(places.box_width - 1, tray.width - 4), height).rows(TILE_BOXES, 1), strict=True
    ):
        sketch.add(rect, BOXES[letter])


def _landing(places: Layout, position: Position, column: int) -> list[Rect]:
    """Where a tile's boxes would come to rest, top first."""
    floor = len(position.stacks[column])
    return [places.box(column, floor + offset) for offset in reversed(range(TILE_BOXES))]


def _draw_well(sketch: Sketch) -> None:
    places = layout(sketch.panel)
    well = places.well
    sketch.surface(well, "well", Held(Button.UP))
    for column in range(1, WIDTH, 2):
        lane = places.box(column, CEILING - 1)
        sketch.surface(lane._replace(height=CEILING * places.box_height - 1), "lane")
    sketch.add(
        Rect(well.x + 1, places.box(0, CEILING - 1).y - 1, well.width - 2, 1), Mark("dashes", "ceiling")
    )


def _draw_stack(sketch: Sketch, x: int, stack: str, lit: frozenset[Place], gone: frozenset[Place]) -> None:
    places = layout(sketch.panel)
    for y, letter in enumerate(stack):
        if (x, y) in lit:
            sketch.surface(places.box(x, y).inset(-1), "chosen")
            sketch.add(places.box(x, y), BOXES[letter]._replace(lit=True))
        elif (x, y) not in gone:
            sketch.add(places.box(x, y), BOXES[letter])


def _draw_tile(sketch: Sketch, places: Layout, position: Position, aids: Aids) -> None:
    if aids.landing:
        for rect in _landing(places, position, position.column):
            sketch.add(rect, Mark("box", "reachable"))
    if aids.hint:
        # It hangs over its place, since boxes that stood there would pass for part of the stack.
        place = _landing(places, position, aids.hint[0])
        boxes = [rect.moved(0, -places.box_height - 2).kept_within(places.well) for rect in place]
        for rect, letter in zip(boxes, aids.hint[1], strict=True):
            sketch.add(rect, BOXES[letter])
        sketch.add(boxes[0].union(boxes[-1]).inset(-2).kept_within(places.well), Mark("box", "hint"))
        sketch.add(place[-1].moved(0, 1), Mark("pointer", "hint"))
    for offset, letter in enumerate(reversed(position.tile)):
        sketch.add(places.box(position.column, position.height + offset), BOXES[letter])


def _draw_controls(sketch: Sketch, sides: list[Rect]) -> list[Rect]:
    """Returns the room left on each side."""
    unit, gap = sketch.unit, 2 * sketch.unit
    tall = sides[0].height
    height = min(44 * unit, tall // (3 if len(sides) == 2 else 6))
    pause, sides[-1] = sides[-1].cut_top(max(12 * unit, tall // 9), gap)
    sketch.part(Sketch.tools, pause, (Command.HINT,))
    for side, pair in ((-1, _CONTROLS[2:]), (0, _CONTROLS[:2])):
        row, sides[side] = sides[side].cut_bottom(height, gap)
        for rect, (icon, button) in zip(row.columns(2, gap), pair, strict=True):
            sketch.button(rect, icon, Held(button), size=2 * unit)
    return sides


def _draw_chains(sketch: Sketch, area: Rect, chains: tuple[Chain, ...]) -> None:
    line = LINE * sketch.unit
    room = area.height // line
    for chain in chains[max(0, len(chains) - room) :]:
        rect, area = area.cut_top(line)
        words = sketch.fits(rect, f"Chain {chain.number} +{chain.points}", f"×{chain.number} +{chain.points}")
        sketch.text(rect, words, "accent")
