"""Draws Gridlock!'s rack, its pods, and the pod that waits above it."""

from dataclasses import dataclass

from pocketrows_core.games.gridlock import bitboard, pods, rules
from pocketrows_core.games.gridlock.frames import Frame
from pocketrows_core.games.gridlock.grid import HEIGHT, WIDTH, Place
from pocketrows_core.games.gridlock.pods import Pod
from pocketrows_core.games.gridlock.view.layout import Layout, layout
from pocketrows_core.geometry import Rect
from pocketrows_core.scene import Mark, Piece
from pocketrows_core.sketch import Sketch

PODS = (Piece("pod", "red"), Piece("pod", "yellow"))
SIGNS = {"multi-3": "3", "multi-4": "4", "mobius-plus": "✚", "mobius-cross": "✖"}
SIGNS |= {pods.X_POD: "✹", pods.POURRI: "?", pods.LIFE: "♥"}
#: The smallest pod that has room for a sign, in pixels.
SIGNED = 9
_SOCKET = Piece("socket")


@dataclass(frozen=True)
class Column:
    column: int


def _ink_on(pod: Pod) -> str:
    return f"on-{PODS[pod.owner].hue}"


def draw_pod(sketch: Sketch, rect: Rect, pod: Pod, *, lit: bool = False) -> None:
    """A lit pod is in a line that is scoring, which is when a Pod Pourri shows what it is."""
    sign = SIGNS.get(pod.effect if lit else pod.kind) if rect.width >= SIGNED else None
    # In black and white a lit pod swaps its shades, and its sign would vanish.
    sketch.add(rect, PODS[pod.owner]._replace(lit=lit and not sign))
    if sign:
        sketch.text(rect, sign, _ink_on(pod), size=max(1, (rect.width + 2) // 11))


def _draw_stack(
    sketch: Sketch,
    x: int,
    stack: tuple[Pod, ...],
    falling: tuple[Pod, Place] | None,
    lit: frozenset[Place],
    gone: frozenset[Place],
    converted: frozenset[Place],
    standing: frozenset[Place],
) -> None:
    places = layout(sketch.panel)
    sketch.add(places.column(x), None, Column(x))
    for y, rect in enumerate(places.pods[x]):
        if falling and falling[1] == (x, y):
            draw_pod(sketch, rect, falling[0])
        elif y >= len(stack) or (x, y) in gone:
            sketch.add(rect, _SOCKET)
        else:
            draw_pod(sketch, rect, stack[y], lit=(x, y) in lit)
            if (x, y) in standing and stack[y].kind == pods.PLAIN:
                sketch.add(rect, Mark("halo", _ink_on(stack[y])))
            elif (x, y) in standing or (x, y) in converted:
                sketch.add(places.socket((x, y)), Mark("corners", "fresh"))


def draw_rack(sketch: Sketch, places: Layout, frame: Frame, last_drop: Place | None) -> None:
    stacks = frame.position.grid
    sketch.surface(places.rack, "rack")
    for place in sorted(frame.lit):
        sketch.surface(places.socket(place), "chosen")
    standing = frozenset() if frame.lit or frame.gone else bitboard.standing_lines(stacks)
    for x, stack in enumerate(stacks):
        falling = frame.falling if frame.falling and frame.falling[1][0] == x else None
        sketch.part(_draw_stack, x, stack, falling, frame.lit, frame.gone, frame.converted, standing)
    if last_drop and (pod := stacks[last_drop[0]][last_drop[1]]).kind == pods.PLAIN:
        sketch.add(places.pods[last_drop[0]][last_drop[1]], Mark("dot", _ink_on(pod)))
    if going := frame.lit or frame.gone:
        above = places.socket((WIDTH // 2, max(y for _, y in going) + 1))
        sketch.tag(above, f"+{frame.points:,}" if frame.points else "Boom!", places.rack.union(places.entry))


def _slot(places: Layout, column: int) -> Rect:
    size = min(places.entry.height, places.pods[0][0].width)
    return places.column(column)._replace(height=places.entry.height).centred(size, size)


def draw_full_column(sketch: Sketch, places: Layout, column: int) -> None:
    sketch.no_entry(_slot(places, column))


def draw_aim(sketch: Sketch, places: Layout, position: rules.Position, column: int) -> None:
    draw_pod(sketch, _slot(places, column), rules.next_pod(position, position.turn))
    sketch.add(
        places.socket((column, HEIGHT - 1)).union(places.socket((column, 0))), Mark("outline", "cursor")
    )


def draw_hint(sketch: Sketch, places: Layout, position: rules.Position, column: int) -> None:
    landing = column, len(position.grid[column])
    sketch.add(places.socket(landing), Mark("corners", "hint"))
    sketch.add(places.pods[column][landing[1]], Mark("halo", "hint"))
