"""The pictures of one pod's fall, and of the lines that it scores."""

from typing import NamedTuple

from pocketrows_core.games.gridlock.grid import HEIGHT, Drop, Place
from pocketrows_core.games.gridlock.pods import Pod
from pocketrows_core.games.gridlock.rules import Position

_FALL_MS, _LIT_MS, _GONE_MS, _REST_MS = 28, 420, 140, 160


class Frame(NamedTuple):
    position: Position
    falling: tuple[Pod, Place] | None = None
    lit: frozenset[Place] = frozenset()
    gone: frozenset[Place] = frozenset()
    points: int = 0
    converted: frozenset[Place] = frozenset()


def frames(before: Position, drop: Drop, after: Position) -> list[tuple[int, Frame]]:
    column, floor = drop.place
    dropped = before._replace(pods=after.pods)
    shown = [(_FALL_MS, Frame(dropped, (drop.pod, (column, y)))) for y in range(HEIGHT - 1, floor, -1)]
    landed = dropped._replace(grid=drop.landed, scores=after.scores)
    if drop.removed:
        shown.append((_LIT_MS, Frame(landed, lit=drop.removed, points=drop.points, converted=drop.converted)))
        shown.append(
            (_GONE_MS, Frame(landed, gone=drop.removed, points=drop.points, converted=drop.converted))
        )
    return [*shown, (_REST_MS, Frame(landed._replace(grid=drop.settled)))]
