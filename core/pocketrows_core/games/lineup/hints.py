"""A good LineUp move, from the board alone: every five cells in a row are worth what they may become."""

from collections.abc import Iterator

from pocketrows_core.games.lineup import rules
from pocketrows_core.games.lineup.rules import (
    CELLS,
    COLOURS,
    EMPTY,
    JOKERS,
    LANES,
    SHORTEST_LINE,
    SIZE,
    Position,
)

#: The worth of five cells by how many already agree, and the share of it left by each piece in the way.
WORTH = (0.0, 1.0, 5.0, 24.0, 110.0, 0.0)
IN_THE_WAY = 0.3
#: For each piece that a line takes away, and for the three or more that it saves from being dealt.
PIECE_GONE, NO_DEAL = 25.0, 600.0
#: This many moves, the best by a quick estimate, are worked out in full.
SHORTLIST = 24

_FIVES = [
    lane[first : first + SHORTEST_LINE] for lane in LANES for first in range(len(lane) - SHORTEST_LINE + 1)
]
_SLICES = [slice(five.start, five.stop, five.step) for five in _FIVES]
_THROUGH = [
    [(index, five.index(cell)) for index, five in enumerate(_FIVES) if cell in five] for cell in range(CELLS)
]


def _worth(five: str) -> float:
    jokers = sum(map(five.count, JOKERS))
    coloured = SHORTEST_LINE - five.count(EMPTY) - jokers
    alike = max(map(five.count, COLOURS))
    if alike + jokers == SHORTEST_LINE:
        return NO_DEAL + SHORTEST_LINE * PIECE_GONE + WORTH[-2]
    return WORTH[alike + jokers] * IN_THE_WAY ** (coloured - alike)


def suggest(position: Position) -> Iterator[list[int]]:
    board = position.board
    known: dict[str, float] = {}

    def worth(five: str) -> float:
        if five not in known:
            known[five] = _worth(five)
        return known[five]

    fives = [board[part] for part in _SLICES]
    changes: dict[tuple[int, str], float] = {}

    def change(cell: int, piece: str) -> float:
        if (cell, piece) not in changes:
            pairs = ((fives[index], place) for index, place in _THROUGH[cell])
            changes[cell, piece] = sum(
                worth(five[:place] + piece + five[place + 1 :]) - worth(five) for five, place in pairs
            )
        return changes[cell, piece]

    def outcome(source: int, target: int) -> float:
        after = rules.with_piece(rules.with_piece(board, source, EMPTY), target, board[source])
        bonus = 0.0
        if cleared := rules.judge(after):
            gone = cleared.lined | cleared.blasted
            after, bonus = rules.without(after, gone), NO_DEAL + WORTH[-2] + PIECE_GONE * len(gone)
        return bonus + sum(worth(after[part]) for part in _SLICES)

    def written(source: int, target: int) -> list[int]:
        return [source % SIZE, source // SIZE, target % SIZE, target // SIZE]

    estimates: list[tuple[float, int, int]] = []
    for source, piece in enumerate(board):
        if piece != EMPTY and (targets := rules.routes(board, source)):
            moves = ((change(source, EMPTY) + change(target, piece), source, target) for target in targets)
            # A piece that slides along its own line looks better than it is, so none may fill the list.
            estimates += sorted(moves, reverse=True)[:4]
            yield written(*max(estimates)[1:])
    shortlist = sorted(estimates, reverse=True)[:SHORTLIST]
    yield written(*max((move[1:] for move in shortlist), key=lambda move: outcome(*move)))
