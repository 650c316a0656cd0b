"""Gridlock!'s grid: where a pod lands, which lines it makes and what they are worth."""

from typing import NamedTuple

from pocketrows_core.games.gridlock.pods import LIFE, MOBIUS_AXES, MULTI_FACTORS, X_POD, Pod

WIDTH, HEIGHT = 7, 6
SHORTEST_LINE = 4
LINE_POINTS = {4: 750, 5: 2_250, 6: 5_000, 7: 8_500}
BONUS_DROP_POINTS = 1_000
AXES = ((1, 0), (0, 1), (1, 1), (1, -1))


#: Seven stacks, each bottom first.
Grid = tuple[tuple[Pod, ...], ...]
#: A column, and a height counted from the floor.
Place = tuple[int, int]

EMPTY_GRID: Grid = ((),) * WIDTH


class Drop(NamedTuple):
    """All that one dropped pod does."""

    pod: Pod
    place: Place
    #: The grid with the pod in it, before anything goes.
    landed: Grid
    removed: frozenset[Place]
    points: int
    settled: Grid
    #: The pods that a Mobius won over.
    converted: frozenset[Place] = frozenset()
    lives: int = 0


def open_columns(grid: Grid) -> list[int]:
    return [x for x, stack in enumerate(grid) if len(stack) < HEIGHT]


def _owner(grid: Grid, x: int, y: int) -> int | None:
    return grid[x][y].owner if 0 <= x < WIDTH and 0 <= y < len(grid[x]) else None


def lines_through(grid: Grid, place: Place) -> list[list[Place]]:
    """The whole unbroken runs, four or more long, that hold this pod."""
    owner = _owner(grid, *place)
    lines = []
    for dx, dy in AXES:
        run = [place]
        for sign in (1, -1):
            x, y = place
            while _owner(grid, x := x + sign * dx, y := y + sign * dy) == owner:
                run.append((x, y))
        if len(run) >= SHORTEST_LINE:
            lines.append(run)
    return lines


def line_points(lines: list[list[Place]]) -> int:
    return sum(LINE_POINTS[len(line)] for line in lines) * len(lines)


def without(grid: Grid, places: frozenset[Place]) -> Grid:
    return tuple(
        tuple(pod for y, pod in enumerate(stack) if (x, y) not in places) for x, stack in enumerate(grid)
    )


def drop(grid: Grid, column: int, pod: Pod, streak: int) -> Drop:
    """Only lines that hold the dropped pod score. `streak` counts the scoring drops just before it."""
    place = column, len(grid[column])
    landed = (*grid[:column], (*grid[column], pod), *grid[column + 1 :])
    lines = lines_through(landed, place)
    if not lines:
        return Drop(pod, place, landed, frozenset(), 0, landed)
    removed = frozenset(place for line in lines for place in line)
    mined = [line for line in lines if any(landed[x][y].effect == X_POD for x, y in line)]
    acting = {(x, y): landed[x][y].effect for x, y in removed.difference(*mined)}
    factor = max((MULTI_FACTORS.get(effect, 1) for effect in acting.values()), default=1)
    scored = [line for line in lines if line not in mined]
    points = line_points(scored) * factor + BONUS_DROP_POINTS * streak if scored else 0
    converted = frozenset(
        other
        for origin, effect in acting.items()
        for axis in MOBIUS_AXES.get(effect, ())
        for other in _edge_to_edge(origin, axis)
        if _owner(landed, *other) == 1 - pod.owner
    )
    turned = tuple(
        tuple(Pod(pod.owner) if (x, y) in converted else old for y, old in enumerate(stack))
        for x, stack in enumerate(landed)
    )
    lives = list(acting.values()).count(LIFE)
    return Drop(pod, place, landed, removed, points, without(turned, removed), converted, lives)


def _edge_to_edge(origin: Place, axis: tuple[int, int]) -> list[Place]:
    return [(origin[0] + step * axis[0], origin[1] + step * axis[1]) for step in range(-WIDTH, WIDTH)]
