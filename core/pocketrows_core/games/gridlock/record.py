"""Gridlock! positions and moves, to and from records and saves."""

from pocketrows_core import fields
from pocketrows_core.fields import LARGEST_COUNT, Json, JsonObject, RecordError
from pocketrows_core.games.gridlock import grid, rules
from pocketrows_core.games.gridlock.grid import HEIGHT, WIDTH, Grid, Pod
from pocketrows_core.games.gridlock.rules import MATCH_ROUNDS, PODS_PER_ROUND, Move, Pair, Position
from pocketrows_core.rules import Rules

OWNERS = "XO"
START_FIELDS = ("board", "turn", "streak", "pods", "scores", "totals", "round", "lives")


def _pair(given: JsonObject, key: str, default: int, low: int = 0, high: int = LARGEST_COUNT) -> Pair:
    first, second = fields.listed(given.get(key, [default, default]), f"start.{key}", 2)
    return fields.whole(first, f"start.{key}[0]", low, high), fields.whole(
        second, f"start.{key}[1]", low, high
    )


def _read_grid(given: JsonObject) -> Grid:
    if "board" not in given:
        return grid.EMPTY_GRID
    stacks = fields.settled_stacks(fields.board_rows(given["board"], WIDTH, HEIGHT, OWNERS), WIDTH, "pod")
    read = tuple(tuple(Pod(OWNERS.index(letter)) for letter in stack) for stack in stacks)
    if not grid.open_columns(read):
        raise RecordError("start.board is full, so no pod can be dropped")
    return read


def _rows(pods: Grid) -> list[str]:
    return [
        "".join(OWNERS[stack[y].owner] if y < len(stack) else "." for stack in pods)
        for y in reversed(range(HEIGHT))
    ]


def _set_up(game: JsonObject, given: JsonObject) -> Position:
    mode = fields.one_of(fields.required(game, "mode"), "mode", rules.MODES)
    round_number = fields.whole(
        given.get("round", 1), "start.round", 1, MATCH_ROUNDS.get(mode, LARGEST_COUNT)
    )
    return Position(
        mode=mode,
        seed=int(game["seed"]),
        grid=_read_grid(given),
        turn=fields.whole(given.get("turn", rules.starter(round_number)), "start.turn", 0, 1),
        streak=fields.whole(given.get("streak", 0), "start.streak"),
        pods=_pair(given, "pods", PODS_PER_ROUND, 1, PODS_PER_ROUND),
        scores=_pair(given, "scores", 0),
        totals=_pair(given, "totals", 0),
        round=round_number,
        lives=fields.whole(given.get("lives", rules.FIRST_LIVES), "start.lives", 1),
    )


def start(record: JsonObject) -> Position:
    return _set_up(record, fields.start_fields(record, START_FIELDS))


def read_move(value: Json, where: str) -> Move:
    if value == rules.TIMEOUT:
        return rules.TIMEOUT
    if type(value) is not int or not 0 <= value < WIDTH:
        raise fields.expected(where, f'a column from 0 to {WIDTH - 1} or "{rules.TIMEOUT}"', value)
    return value


def result(position: Position) -> dict[str, Json]:
    answer: dict[str, Json] = {
        "round": position.round,
        "totals": list(position.totals),
        "over": position.over,
    }
    if position.mode == rules.SINGLE:
        answer["lives"] = position.lives
    if not position.over:
        answer |= {
            "board": _rows(position.grid),
            "turn": position.turn,
            "streak": position.streak,
            "pods": list(position.pods),
            "scores": list(position.scores),
        }
    elif position.mode in MATCH_ROUNDS:
        answer["winner"] = rules.leader(position.totals)
    return answer


def snapshot(position: Position) -> Json:
    return result(position) | {"mode": position.mode, "seed": position.seed}


def restore(saved: Json) -> Position:
    return _set_up(saved, saved)


RULES = Rules(start, read_move, rules.play, result, snapshot, restore)
