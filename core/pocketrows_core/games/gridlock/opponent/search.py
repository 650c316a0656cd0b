"""Alpha-beta over bitboards, deepened a drop at a time until a budget of nodes is spent.

A value is the points that the player to move will gain over the rival from here on. A scoring drop
keeps the turn, and scoring drops are followed past the horizon, so chains of bonus drops are seen whole.

The work is cut into slices by abandoning the search every so often and starting it again from the
root: the transposition table brings it straight back to where it was.
"""

from array import array
from collections.abc import Iterator, Sequence

from pocketrows_core.games.gridlock import bitboard, rules
from pocketrows_core.games.gridlock.bitboard import BOARD, COLUMNS, FLOOR, Charms, completions
from pocketrows_core.games.gridlock.grid import BONUS_DROP_POINTS
from pocketrows_core.games.gridlock.pods import EFFECTS
from pocketrows_core.games.gridlock.rules import Position

#: A prime. Each entry is two eight-byte words, so the table is half a megabyte.
TABLE_ENTRIES = 32_749
SLICE_NODES = 800

#: What a quiet position is worth, in points. Tuned by play; see `benchmarks/tournament.py`.
THREAT = 160
STACKED_THREAT = 250
LONG_THREAT = 200
PAIR = 14
CENTRE = 5
#: A quiet position counts for less as the pods run out, and for all of its worth from this many.
PODS_TO_SPARE = 6

#: How much the searcher's own points count, and the rival's.
WEIGHTS = (2, 3)

_INFINITY = 1 << 40
_EXACT, _AT_LEAST, _AT_MOST = 0, 1, 2
_KEY_MASK = (1 << 63) - 1
_CENTRE_FIRST = tuple(COLUMNS[x] for x in (3, 2, 4, 1, 5, 0, 6))
_ORDERS = tuple((first, *(column for column in _CENTRE_FIRST if column != first)) for first in COLUMNS)
_MIDDLE, _MIDDLE_THREE = COLUMNS[3], COLUMNS[2] | COLUMNS[3] | COLUMNS[4]


class _SliceOver(Exception):
    pass


def _promise(pods: int, threats: int, empty: int) -> int:
    """What one side's pods may yet make."""
    threats &= empty
    worth = THREAT * threats.bit_count() + CENTRE * (
        (pods & _MIDDLE).bit_count() + (pods & _MIDDLE_THREE).bit_count()
    )
    room, pairs, long_threats = pods | empty, 0, 0
    for step in (6, 7, 8):
        two, open_two = pods & pods >> step, room & room >> step
        pairs += (two & (open_two >> 2 * step | open_two << 2 * step)).bit_count()
        if threats:
            three = two & two >> step
            long_threats |= (
                two << 2 * step & two >> step
                | three << 3 * step & pods >> step
                | three >> step & pods << step
            )
    if threats:
        worth += (
            STACKED_THREAT * (threats & threats >> 1).bit_count()
            + LONG_THREAT * (long_threats & threats).bit_count()
        )
    return worth + PAIR * pairs


class Search:
    def __init__(self, position: Position) -> None:
        player = position.turn
        self.nodes = 0
        self._slice_ends = 0
        self._keys = array("q", [0]) * TABLE_ENTRIES
        self._entries = array("q", [0]) * TABLE_ENTRIES
        self._own, self._rival, self._charms = bitboard.from_grid(position.grid, player)
        self._pods = position.pods[player], position.pods[1 - player]
        self._streak = min(position.streak, 1000)
        # Only each player's next pod is on the screen, so the rest are taken to be plain.
        kinds = (rules.next_pod(position, side).kind for side in (player, 1 - player))
        self._coming = {
            (side, self._pods[side]): EFFECTS.index(kind)
            for side, kind in enumerate(kinds)
            if kind in EFFECTS
        }

    def best_columns(self, columns: Sequence[int], most_drops: int, most_nodes: int) -> Iterator[int]:
        """The best column so far, after each slice. Of equal columns, the earlier one given."""
        order = list(columns)
        for depth in range(1, min(most_drops, sum(self._pods)) + 1):
            best = -_INFINITY
            for column in list(order):
                while True:
                    try:
                        value = self._root_value(column, depth, best)
                        break
                    except _SliceOver:
                        yield order[0]
                        if self.nodes >= most_nodes:
                            return
                        self._slice_ends = self.nodes + SLICE_NODES
                if value > best:
                    best = value
                    order.insert(0, order.pop(order.index(column)))
        yield order[0]

    def _root_value(self, column: int, depth: int, alpha: int) -> int:
        own, rival = self._own, self._rival
        state = own, rival, completions(own), completions(rival), *self._pods, self._streak, self._charms, 0
        return self._value(*state, depth, alpha, _INFINITY, (COLUMNS[column],))

    def _value(
        self,
        own: int,
        rival: int,
        threats: int,
        rival_threats: int,
        pods: int,
        rival_pods: int,
        streak: int,
        charms: Charms,
        side: int,
        depth: int,
        alpha: int,
        beta: int,
        only: tuple[int, ...] = (),
    ) -> int:
        # One long function with many arguments, because here a call or an object costs as much as the work.
        self.nodes += 1
        if self.nodes > self._slice_ends and depth > 0:
            raise _SliceOver
        occupied = own | rival
        playable = occupied + FLOOR & BOARD
        if not playable:
            return 0
        best, best_bit, first_alpha = -_INFINITY, 0, alpha
        order, slot = only or _CENTRE_FIRST, -1
        if depth <= 0:
            empty = BOARD ^ occupied
            best = WEIGHTS[side] * _promise(own, threats, empty) - WEIGHTS[1 - side] * _promise(
                rival, rival_threats, empty
            )
            if (fewest := min(pods, rival_pods)) < PODS_TO_SPARE:
                best = best * (fewest - 1) // PODS_TO_SPARE
            playable &= threats
            if best >= beta or not playable:
                return best
            alpha = max(alpha, best)
        elif not only:
            key = own + occupied | (pods << 5 | rival_pods | min(streak, 7) << 10 | side << 13) << 49
            for charm, effect in charms:
                key = (key * 0x2545F4914F6CDD1D + charm * (effect + 1)) & _KEY_MASK
            slot = key % TABLE_ENTRIES
            if self._keys[slot] == key:
                entry = self._entries[slot]
                value, bound = entry >> 11, entry >> 3 & 3
                if entry >> 5 & 63 >= depth and (
                    bound == _EXACT or (value >= beta if bound == _AT_LEAST else value <= alpha)
                ):
                    return value
                order = _ORDERS[entry & 7]
            elif urgent := playable & threats or playable & rival_threats:
                order = _ORDERS[(urgent.bit_length() - 1) // 7]
        coming = self._coming.get((side, pods)) if self._coming else None
        for column in order:
            bit = playable & column
            if not bit:
                continue
            placed, now_charms = own | bit, charms if coming is None else (*charms, (bit, coming))
            points = 0
            if bit & threats:
                points, placed, left, now_charms = bitboard.score(placed, rival, bit, now_charms)
                left_threats = completions(left)
            else:
                left, left_threats = rival, rival_threats
            if points:
                points = (points + BONUS_DROP_POINTS * streak) * WEIGHTS[side]
            if pods == 1:
                value = points
            elif points:
                value = points + self._value(
                    placed, left, completions(placed), left_threats, pods - 1, rival_pods, streak + 1,
                    now_charms, side, depth - 1, alpha - points, beta - points,
                )  # fmt: skip
            else:
                value = -self._value(
                    left, placed, left_threats, completions(placed), rival_pods, pods - 1, 0,
                    now_charms, 1 - side, depth - 1, -beta, -alpha,
                )  # fmt: skip
            if value > best:
                best, best_bit = value, bit
                if value > alpha:
                    alpha = value
                    if value >= beta:
                        break
        if slot >= 0:
            bound = _AT_LEAST if best >= beta else _AT_MOST if best <= first_alpha else _EXACT
            self._keys[slot] = key
            self._entries[slot] = best << 11 | depth << 5 | bound << 3 | (best_bit.bit_length() - 1) // 7
        return best
