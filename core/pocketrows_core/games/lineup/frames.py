"""The pictures that lead from one LineUp position to the next."""

from typing import NamedTuple

from pocketrows_core.games.lineup.rules import (
    EMPTY,
    Cleared,
    Dealt,
    Event,
    Position,
    Travelled,
    with_piece,
    without,
)

_JOURNEY_MS, _SLOWEST_STEP_MS = 280, 40
_BATCH_MS, _SLOWEST_PIECE_MS = 300, 80


class Frame(NamedTuple):
    board: str
    score: int
    trail: tuple[int, ...] = ()
    lit: frozenset[int] = frozenset()
    #: Pieces that are growing or shrinking, and their size in percent.
    scaled: frozenset[int] = frozenset()
    percent: int = 100
    points: int = 0


def frames(before: Position, events: list[Event]) -> list[tuple[int, Frame]]:
    board, score = before.board, before.score
    shown: list[tuple[int, Frame]] = []
    dealt = sum(isinstance(event, Dealt) for event in events)
    for event in events:
        match event:
            case Travelled(piece, path):
                lifted = with_piece(board, path[0], EMPTY)
                step_ms = min(_SLOWEST_STEP_MS, _JOURNEY_MS // len(path))
                for step, cell in enumerate(path[1:], 1):
                    board = with_piece(lifted, cell, piece)
                    shown.append((step_ms, Frame(board, score, trail=path[step + 1 :])))
            case Dealt(piece, cell):
                board = with_piece(board, cell, piece)
                half_ms = max(1, min(_SLOWEST_PIECE_MS, _BATCH_MS // dealt) // 2)
                shown += [
                    (half_ms, Frame(board, score, scaled=frozenset({cell}), percent=size))
                    for size in (40, 75)
                ]
            case Cleared(lined, blasted, points):
                going = lined | blasted
                score += points
                shown.append((160, Frame(board, score, lit=going)))
                shown += [
                    (110, Frame(board, score, scaled=going, percent=size, points=points)) for size in (70, 35)
                ]
                board = without(board, going)
    return shown
