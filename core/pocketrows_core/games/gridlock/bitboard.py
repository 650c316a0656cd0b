"""The grid as integers, for speed. Each column takes seven bits, bottom first; the seventh stays clear."""

from functools import lru_cache

from pocketrows_core.games.gridlock import grid
from pocketrows_core.games.gridlock.grid import HEIGHT, LINE_POINTS, SHORTEST_LINE, WIDTH, Grid, Place
from pocketrows_core.games.gridlock.pods import EFFECTS, MULTI_FACTORS, PLAIN, Pod

STRIDE = HEIGHT + 1
COLUMNS = tuple((1 << HEIGHT) - 1 << x * STRIDE for x in range(WIDTH))
BOARD = sum(COLUMNS)
FLOOR = sum(1 << x * STRIDE for x in range(WIDTH))
AXES = (1, STRIDE - 1, STRIDE, STRIDE + 1)
#: What the search takes an extra life to be worth, in points.
LIFE_WORTH = 3_000

#: The bonus pods whose effects can be seen: each one's bit, and its index in EFFECTS.
Charms = tuple[tuple[int, int], ...]


def from_grid(stacks: Grid, player: int) -> tuple[int, int, Charms]:
    """The player's pods, the rival's and the bonus pods. A Pod Pourri keeps its secret, as a plain pod."""
    sides, charms = [0, 0], []
    for x, stack in enumerate(stacks):
        for y, pod in enumerate(stack):
            sides[pod.owner != player] |= 1 << x * STRIDE + y
            if pod.kind in EFFECTS:
                charms.append((1 << x * STRIDE + y, EFFECTS.index(pod.kind)))
    return sides[0], sides[1], tuple(charms)


def column_of(bit: int) -> int:
    return (bit.bit_length() - 1) // STRIDE


def landings(occupied: int) -> int:
    return occupied + FLOOR & BOARD


def completions(pods: int) -> int:
    """Every place, taken or not, where one more of these pods would be in a line of four or more."""
    found = pods << 1 & pods << 2 & pods << 3
    for step in (6, 7, 8):
        before, after = pods << step, pods >> step
        found |= before & before << step & (before << 2 * step | after)
        found |= after & after >> step & (after >> 2 * step | before)
    return found & BOARD


@lru_cache(maxsize=4)
def standing_lines(stacks: Grid) -> frozenset[Place]:
    """The pods in lines that falling made, which wait unscored."""
    lined = sum(pods & completions(pods) for pods in from_grid(stacks, 0)[:2])
    return frozenset(divmod(bit, STRIDE) for bit in range(lined.bit_length()) if lined >> bit & 1)


def score(own: int, rival: int, bit: int, charms: Charms) -> tuple[int, int, int, Charms]:
    """The line points of a drop that makes a line, and the grid after it. `own` holds the dropped pod."""
    removed = points = lines = 0
    for step in AXES:
        run = bit
        while (longer := run | (run << step | run >> step) & own) != run:
            run = longer
        if (length := run.bit_count()) >= SHORTEST_LINE:
            removed, points, lines = removed | run, points + LINE_POINTS[length], lines + 1
    if charms:
        acting = [EFFECTS[index] for charm, index in charms if charm & removed]
        if not all(effect in MULTI_FACTORS for effect in acting):
            return _score_by_the_rules(own, rival, bit, charms)
        points *= max([MULTI_FACTORS[effect] for effect in acting], default=1)
        charms = tuple(
            (charm >> (removed & COLUMNS[column_of(charm)] & charm - 1).bit_count(), index)
            for charm, index in charms
            if not charm & removed
        )
    own ^= removed
    while removed:
        gap = 1 << removed.bit_length() - 1
        removed ^= gap
        above = COLUMNS[column_of(gap)] & -gap
        own = own & ~above | (own & above) >> 1
        rival = rival & ~above | (rival & above) >> 1
    return points * lines, own, rival, charms


def _score_by_the_rules(own: int, rival: int, bit: int, charms: Charms) -> tuple[int, int, int, Charms]:
    """Any but a Multi is rare enough to be left to the slower rules themselves."""
    effects = {charm: EFFECTS[index] for charm, index in charms}
    before = (own | rival) ^ bit
    stacks = tuple(
        tuple(
            Pod(int(not own & place), effects.get(place, PLAIN))
            for y in range(HEIGHT)
            if before & (place := 1 << x * STRIDE + y)
        )
        for x in range(WIDTH)
    )
    drop = grid.drop(stacks, column_of(bit), Pod(0, effects.get(bit, PLAIN)), 0)
    return drop.points + LIFE_WORTH * drop.lives, *from_grid(drop.settled, 0)
