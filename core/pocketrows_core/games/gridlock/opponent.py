"""The computer's play: a shallow search on points, run in slices."""

from collections.abc import Generator

from pocketrows_core import chance
from pocketrows_core.games.gridlock import grid, rules
from pocketrows_core.games.gridlock.rules import Position

DROPS_AHEAD = 2


def _lead(position: Position, column: int, player: int, drops: int) -> int:
    step = rules.play(position, column)
    assert step is not None
    after, outcome = step
    if drops == 1 or outcome.ended:
        scores = (outcome.ended or after).scores
        return scores[player] - scores[1 - player]
    leads = [_lead(after, reply, player, drops - 1) for reply in grid.open_columns(after.grid)]
    return max(leads) if after.turn == player else min(leads)


def choose(position: Position) -> Generator[None, None, int]:
    leads = {}
    for column in grid.open_columns(position.grid):
        leads[column] = _lead(position, column, position.turn, DROPS_AHEAD)
        yield
    best = [column for column, lead in leads.items() if lead == max(leads.values())]
    stream = chance.stream(position.seed, f"opponent {position.round} {position.pods}")
    return best[chance.draw(stream, len(best))[0]]
