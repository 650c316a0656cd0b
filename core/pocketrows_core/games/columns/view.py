"""Columns' screen: the well, its figures and, for touch, the four controls."""

from functools import lru_cache
from typing import NamedTuple

from pocketrows_core import legend
from pocketrows_core.games.columns import rules
from pocketrows_core.games.columns.frames import Frame
from pocketrows_core.games.columns.rules import CEILING, COLOURS, TILE_BOXES, WIDTH, Chain, Position
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button, Command, Held
from pocketrows_core.legend import Use
from pocketrows_core.panel import Panel
from pocketrows_core.scene import HUES, Mark, Piece
from pocketrows_core.sketch import LINE, STAT, Sketch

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


def draw(sketch: Sketch, position: Position, frame: Frame, best: int) -> None:
    places, gap = layout(sketch.panel), 2 * sketch.unit
    _draw_well(sketch, places, position, frame)
    sides = list(places.sides)
    if sketch.panel.touch:
        sides = _draw_controls(sketch, sides)
    stats = [
        ("Score", f"{frame.score:,}"),
        ("Level", str(position.level)),
        ("Best", f"{max(best, frame.score):,}"),
    ]
    height = min(32 * sketch.unit, max(STAT * sketch.unit, places.sides[0].height // 7))
    for index, (label, value) in enumerate(stats):
        side = -1 if index == 2 else 0
        if index < 2 or sides[side].height >= height + gap + 2 * LINE * sketch.unit + 3 * legend.ROW * bool(
            sketch.panel.buttons
        ):
            rect, sides[side] = sides[side].cut_top(height, gap)
            sketch.stat(rect, label, value)
    sides.sort(key=lambda side: side.height)
    if sketch.panel.buttons:
        room = sides[0].height - (LINE * sketch.unit if len(sides) == 1 else 0)
        strip, sides[0] = sides[0].cut_bottom(
            max(0, min(room, (5 if len(sides) == 2 else 3) * legend.ROW * sketch.unit))
        )
        legend.draw(sketch, strip, _USES)
    if sketch.confirming:
        sketch.tag(places.box(WIDTH // 2, CEILING + 1), "Tap again", sketch.panel.rect)
    _draw_chains(sketch, sides[-1], frame.chains)


def _draw_well(sketch: Sketch, places: Layout, position: Position, frame: Frame) -> None:
    well = places.well
    sketch.surface(well, "well", Held(Button.UP))
    for column in range(1, WIDTH, 2):
        lane = places.box(column, CEILING - 1)
        sketch.surface(lane._replace(height=CEILING * places.box_height - 1), "lane")
    sketch.add(
        Rect(well.x + 1, places.box(0, CEILING - 1).y - 1, well.width - 2, 1), Mark("dashes", "ceiling")
    )
    for x, stack in enumerate(frame.stacks):
        for y, letter in enumerate(stack):
            if (x, y) in frame.lit:
                sketch.surface(places.box(x, y).inset(-1), "chosen")
                sketch.add(places.box(x, y), BOXES[letter]._replace(lit=True))
            elif (x, y) not in frame.gone:
                sketch.add(places.box(x, y), BOXES[letter])
    if not position.over and not rules.touches_ceiling(frame.stacks):
        for offset, letter in enumerate(reversed(position.tile)):
            sketch.add(places.box(position.column, position.height + offset), BOXES[letter])
    if going := frame.lit or frame.gone:
        # Over the pile, so that it hides none of the chain.
        clear = places.box(min(going)[0] + 1, max(map(len, frame.stacks))).moved(0, -7 * sketch.unit)
        sketch.tag(clear, f"+{frame.chains[-1].points}", well)


def _draw_controls(sketch: Sketch, sides: list[Rect]) -> list[Rect]:
    """Answers with the room left on each side."""
    unit, gap = sketch.unit, 2 * sketch.unit
    tall = sides[0].height
    height = min(44 * unit, tall // (3 if len(sides) == 2 else 6))
    pause, sides[-1] = sides[-1].cut_top(max(12 * unit, tall // 9), gap)
    sketch.button(pause, "⏸", Command.PAUSE)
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
