"""What a Gridlock! move announces."""

from collections.abc import Iterator

from pocketrows_core.games.gridlock import rules
from pocketrows_core.games.gridlock.rules import PERSON, SINGLE, MoveResult, Position
from pocketrows_core.rules import GameEvent

#: By either player. Its detail is the Drop.
DROPPED = "dropped"
SCORED = "scored"
#: A line that an X-pod took away for no points.
BLOWN_UP = "blown up"
TIMED_OUT = "timed out"
#: Its detail is the round's last position.
ROUND_ENDED = "round ended"
#: By the person, against the computer.
ROUND_WON = "round won"


def of_move(before: Position, result: MoveResult, after: Position) -> Iterator[GameEvent]:
    drop, ended = result
    if drop is None:
        yield GameEvent(TIMED_OUT)
        return
    yield GameEvent(DROPPED, detail=drop)
    if drop.points:
        yield GameEvent(SCORED, drop.points)
    elif drop.removed:
        yield GameEvent(BLOWN_UP)
    if ended is not None:
        yield GameEvent(ROUND_ENDED, detail=ended)
        if ended.mode == SINGLE and rules.leader(ended.scores) == PERSON:
            yield GameEvent(ROUND_WON)
