"""The pictures that show a tile's chains, one after another."""

from typing import NamedTuple

from pocketrows_core.games.columns.rules import Chain, Place, Position, Stacks

_LIT_MS, _GONE_MS = 330, 130


class Frame(NamedTuple):
    stacks: Stacks
    score: int
    #: The chains shown so far; the last is on the screen now.
    chains: tuple[Chain, ...] = ()
    lit: frozenset[Place] = frozenset()
    gone: frozenset[Place] = frozenset()


def frames(after: Position, chains: list[Chain]) -> list[tuple[int, Frame]]:
    score = after.score - sum(chain.points for chain in chains)
    shown = []
    for chain in chains:
        score += chain.points
        frame = Frame(chain.stacks, score, tuple(chains[: chain.number]))
        shown += [(_LIT_MS, frame._replace(lit=chain.boxes)), (_GONE_MS, frame._replace(gone=chain.boxes))]
    return shown
