"""The rules of Gridlock!: turns, rounds, lives and matches."""

from typing import NamedTuple

from pocketrows_core.games.gridlock import grid
from pocketrows_core.games.gridlock.grid import EMPTY_GRID, Drop, Grid, Pod

PODS_PER_ROUND = 21
TURN_MS = 10_000
FIRST_LIVES = 3
POINTS_PER_LIFE = 50_000
TIMEOUT = "timeout"
SINGLE, FREE = "single", "free"
MATCH_ROUNDS = {"match-5": 5, "match-15": 15, "match-30": 30}
MODES = (SINGLE, *MATCH_ROUNDS, FREE)
PERSON, COMPUTER = 0, 1

#: A column, or TIMEOUT.
Move = int | str
#: One figure for each player.
Pair = tuple[int, int]


class Position(NamedTuple):
    mode: str
    seed: int
    grid: Grid = EMPTY_GRID
    turn: int = 0
    streak: int = 0
    pods: Pair = (PODS_PER_ROUND, PODS_PER_ROUND)
    scores: Pair = (0, 0)
    totals: Pair = (0, 0)
    round: int = 1
    lives: int = FIRST_LIVES
    over: bool = False

    @property
    def score(self) -> int:
        return self.totals[PERSON] + self.scores[PERSON]


class Outcome(NamedTuple):
    #: None for a timeout.
    drop: Drop | None
    #: The round's last position, if this move ended it.
    ended: Position | None


def starter(round_number: int) -> int:
    return (round_number - 1) % 2


def leader(points: Pair) -> int | None:
    return None if points[0] == points[1] else int(points[1] > points[0])


def lives_earned(ended: Position) -> int:
    return ended.score // POINTS_PER_LIFE - ended.totals[PERSON] // POINTS_PER_LIFE


def loses_a_life(ended: Position) -> bool:
    return leader(ended.scores) != PERSON


def _plus(pair: Pair, player: int, amount: int) -> Pair:
    return (pair[0] + amount, pair[1]) if player == 0 else (pair[0], pair[1] + amount)


def _close_round(ended: Position) -> Position:
    totals = ended.totals[0] + ended.scores[0], ended.totals[1] + ended.scores[1]
    closed = ended._replace(totals=totals, scores=(0, 0), streak=0)
    if ended.mode == SINGLE:
        closed = closed._replace(lives=ended.lives + lives_earned(ended) - loses_a_life(ended))
    if closed.lives == 0 or ended.round == MATCH_ROUNDS.get(ended.mode):
        return closed._replace(over=True)
    following = ended.round + 1
    return closed._replace(
        grid=EMPTY_GRID, round=following, turn=starter(following), pods=(PODS_PER_ROUND, PODS_PER_ROUND)
    )


def _pass_turn(position: Position) -> Position:
    return position._replace(turn=1 - position.turn, streak=0)


def play(position: Position, move: Move) -> tuple[Position, Outcome] | None:
    if position.over:
        return None
    if isinstance(move, str):
        return _pass_turn(position), Outcome(None, None)
    if move not in grid.open_columns(position.grid):
        return None
    player = position.turn
    drop = grid.drop(position.grid, move, Pod(player), position.streak)
    position = position._replace(
        grid=drop.settled,
        pods=_plus(position.pods, player, -1),
        scores=_plus(position.scores, player, drop.points),
    )
    if position.pods[player] == 0 or not grid.open_columns(position.grid):
        return _close_round(position), Outcome(drop, position)
    if drop.points:
        return position._replace(streak=position.streak + 1), Outcome(drop, None)
    return _pass_turn(position), Outcome(drop, None)
