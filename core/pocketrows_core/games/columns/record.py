"""Columns positions and moves, to and from records and saves."""

from pocketrows_core import chance, fields
from pocketrows_core.engine.queues import Queue
from pocketrows_core.fields import LARGEST_COUNT, Json, JsonObject, RecordError
from pocketrows_core.games.columns import events, rules
from pocketrows_core.games.columns.rules import CEILING, COLOURS, TILE_BOXES, WIDTH, Position
from pocketrows_core.rules import Rules

MOST_ROWS = CEILING - 1 + TILE_BOXES
#: Keys of any game's result, which record format 1 lets stand in `start`.
_IGNORED = ("level", "winner", "tile", "next")


def _tile(value: Json, where: str) -> str:
    return fields.letters(value, where, TILE_BOXES, COLOURS)


def _set_up(given: JsonObject, tile_stream: int, most: int | None = LARGEST_COUNT) -> Position:
    rows = fields.board_rows(given.get("board", []), WIDTH, None, COLOURS)
    if len(rows) > MOST_ROWS:
        raise RecordError(f"start.board has {len(rows)} rows; the most is {MOST_ROWS}")
    queue = fields.listed(given.get("queue", []), "start.queue")
    return Position(
        stacks=fields.settled_stacks(rows, WIDTH, "box"),
        score=fields.whole(given.get("score", 0), "start.score", 0, most),
        placed=fields.whole(given.get("placed", 0), "start.placed", 0, most),
        tile="",
        column=rules.ENTRY_COLUMN,
        height=CEILING,
        queue=Queue(_tile(item, f"start.queue[{index}]") for index, item in enumerate(queue)),
        tile_stream=tile_stream,
    )


def start(record: JsonObject) -> Position:
    given = fields.start_fields(record, ("board", "score", "placed", "queue"), _IGNORED)
    return rules.with_next_tile(_set_up(given, chance.stream(record["seed"], "kinds")))


def read_move(value: Json, where: str) -> str:
    return fields.one_of(value, where, rules.MOVES)


def result(position: Position) -> dict[str, Json]:
    heights = reversed(range(max(map(len, position.stacks))))
    return {
        "board": ["".join(stack[y : y + 1] or "." for stack in position.stacks) for y in heights],
        "score": position.score,
        "placed": position.placed,
        "level": position.level,
        "over": position.over,
        "tile": {"boxes": position.tile, "column": position.column, "height": position.height},
    }


def snapshot(position: Position) -> Json:
    return result(position) | {"queue": list(position.queue), "stream": position.tile_stream}


def restore(saved: Json) -> Position:
    fields.require_all(saved, "board", "score", "placed")
    position, tile = _set_up(saved, int(saved["stream"]), most=None), saved["tile"]
    column = fields.whole(tile["column"], "tile.column", 0, WIDTH - 1)
    height = fields.whole(tile["height"], "tile.height", min(CEILING, len(position.stacks[column])), CEILING)
    return position._replace(tile=_tile(tile["boxes"], "tile.boxes"), column=column, height=height)


def feats(final: Position) -> dict[str, int]:
    return {"Top level": final.level, "Most tiles": final.placed}


RULES = Rules(start, read_move, rules.play, result, snapshot, restore, feats=feats, events=events.of_move)
