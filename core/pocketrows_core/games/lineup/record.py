"""LineUp positions and moves, to and from records and saves."""

from pocketrows_core import chance, fields
from pocketrows_core.engine.queues import Queue
from pocketrows_core.fields import LARGEST_COUNT, Json, JsonObject
from pocketrows_core.games.lineup import events, rules
from pocketrows_core.games.lineup.rules import CELLS, EMPTY, SIZE, Move, Position
from pocketrows_core.rules import Rules

PIECES = rules.COLOURS + rules.JOKERS
#: Keys of any game's result, which record format 1 lets stand in `start`.
_IGNORED = ("level", "winner", "tile", "next")


def _coordinate(value: Json, where: str) -> int:
    return fields.whole(value, where, 0, SIZE - 1)


def _queued(value: Json, where: str) -> tuple[str, int]:
    piece, x, y = fields.listed(value, where, 3)
    cell = _coordinate(y, f"{where}[2]") * SIZE + _coordinate(x, f"{where}[1]")
    return fields.one_of(piece, f"{where}[0]", tuple(PIECES)), cell


def _set_up(
    given: JsonObject, kind_stream: int, cell_stream: int, most: int | None = LARGEST_COUNT
) -> Position:
    rows = fields.board_rows(given["board"], SIZE, SIZE, PIECES) if "board" in given else [EMPTY * CELLS]
    queue = fields.listed(given.get("queue", []), "start.queue")
    return Position(
        board="".join(rows),
        score=fields.whole(given.get("score", 0), "start.score", 0, most),
        queue=Queue(_queued(item, f"start.queue[{index}]") for index, item in enumerate(queue)),
        kind_stream=kind_stream,
        cell_stream=cell_stream,
    )


def start(record: JsonObject) -> Position:
    given = fields.start_fields(record, ("board", "score", "queue"), _IGNORED)
    position = _set_up(given, chance.stream(record["seed"], "kinds"), chance.stream(record["seed"], "cells"))
    if "board" not in given:
        position = rules.deal(position, rules.OPENING_PIECES, [])
    return rules.refill(position, [])


def read_move(value: Json, where: str) -> Move:
    parts = fields.listed(value, where, 4)
    x1, y1, x2, y2 = (_coordinate(part, f"{where}[{index}]") for index, part in enumerate(parts))
    return x1, y1, x2, y2


def result(position: Position) -> dict[str, Json]:
    rows = [position.board[first : first + SIZE] for first in range(0, CELLS, SIZE)]
    return {"board": rows, "score": position.score, "over": position.over}


def snapshot(position: Position) -> Json:
    queue = [[piece, cell % SIZE, cell // SIZE] for piece, cell in position.queue]
    return result(position) | {"queue": queue, "streams": [position.kind_stream, position.cell_stream]}


def restore(saved: Json) -> Position:
    fields.require_all(saved, "board", "score")
    kind_stream, cell_stream = map(int, saved["streams"])
    return _set_up(saved, kind_stream, cell_stream, most=None)


RULES = Rules(
    start,
    read_move,
    rules.play,
    result,
    snapshot,
    restore,
    may_undo=lambda earlier, now: True,
    events=events.of_move,
)
