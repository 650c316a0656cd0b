"""Whole games of LineUp and Columns, played by their hints or by a one-move greedy player."""

import random

from pocketrows_core.games.columns import hints as columns_hints
from pocketrows_core.games.columns import record as columns_record
from pocketrows_core.games.columns import rules as columns
from pocketrows_core.games.lineup import hints as lineup_hints
from pocketrows_core.games.lineup import record as lineup_record
from pocketrows_core.games.lineup import rules as lineup

MOST_TILES = 1_000


def _longest_run(board: str, cell: int) -> int:
    """The most pieces in a row that agree with the one here."""
    longest = 0
    for lane in lineup.LANES:
        if cell in lane:
            pieces, place = board[lane.start : lane.stop : lane.step], lane.index(cell)
            for colour in lineup.COLOURS if board[cell] in lineup.JOKERS else board[cell]:
                before, after = pieces[:place], pieces[place:]
                agreeing = colour + lineup.JOKERS
                longest = max(
                    longest, len(pieces) - len(before.rstrip(agreeing)) - len(after.lstrip(agreeing))
                )
    return longest


def greedy_lineup(position: lineup.Position, dice: random.Random) -> list[int]:
    """The move that makes the longest run, and so the most points, from the piece that is least in one."""
    board, moves = position.board, []
    for source, piece in enumerate(board):
        if piece != lineup.EMPTY:
            lifted, broken = lineup.with_piece(board, source, lineup.EMPTY), _longest_run(board, source)
            for target in lineup.routes(board, source):
                run = _longest_run(lineup.with_piece(lifted, target, piece), target)
                moves.append((run if run > broken else 0, -broken, dice.random(), source, target))
    *_, source, target = max(moves)
    return [source % 9, source // 9, target % 9, target // 9]


def greedy_columns(position: columns.Position, dice: random.Random) -> list[str]:
    """The most points for this tile, which with no match to make is the lowest stack."""

    def points(placement: tuple[list[str], int, str]) -> tuple[int, float]:
        _, column, tile = placement
        _, chains = columns.settle(position.stacks, column, tile)
        return sum(chain.points for chain in chains) - len(position.stacks[column]), dice.random()

    return max(columns_hints.placements(position), key=points)[0]


def lineup_score(by_hints: bool, seed: int) -> int:
    dice, position = random.Random(seed), lineup_record.start({"seed": seed})
    while not position.over:
        x1, y1, x2, y2 = (
            list(lineup_hints.suggest(position))[-1] if by_hints else greedy_lineup(position, dice)
        )
        step = lineup.play(position, (x1, y1, x2, y2))
        assert step is not None
        position = step[0]
    return position.score


def columns_score(by_hints: bool, seed: int) -> int:
    dice, position = random.Random(seed), columns_record.start({"seed": seed})
    while not position.over and position.placed < MOST_TILES:
        for move in list(columns_hints.suggest(position))[-1] if by_hints else greedy_columns(position, dice):
            step = columns.play(position, move)
            assert step is not None
            position = step[0]
    return position.score
