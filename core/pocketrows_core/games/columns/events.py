"""What a Columns move announces. Steering and falling announce nothing."""

from collections.abc import Iterator

from pocketrows_core.games.columns.rules import Chain, Position
from pocketrows_core.rules import GameEvent

LANDED = "landed"
#: Its amount is its place in the chain, from 1, and its detail the Chain.
CHAIN = "chain"
NEW_LEVEL = "new level"


def of_move(before: Position, chains: list[Chain], after: Position) -> Iterator[GameEvent]:
    if after.placed > before.placed:
        yield GameEvent(LANDED)
    for chain in chains:
        yield GameEvent(CHAIN, chain.number, chain)
    if after.level > before.level:
        yield GameEvent(NEW_LEVEL, after.level)
