"""A frog hops over its neighbour to an empty pad, and the neighbour dives. Leave one frog."""

from collections.abc import Iterator
from typing import NamedTuple

from pocketrows_core import chance, fields
from pocketrows_core.fields import Json, JsonObject
from pocketrows_core.rules import GameEvent, Outcome, Rules

SIDE = 5
PADS = range(SIDE * SIDE)
#: By the record's mode.
FROGS = {"classic": 7, "crowded": 12}
HOPPED, RUN = "hopped", "run"

#: From one pad to another. Pads are numbered in reading order.
Hop = tuple[int, int]


class Pond(NamedTuple):
    frogs: frozenset[int]
    score: int = 0
    #: Where the last hop ended, and how many in a row that frog has made.
    landed: int | None = None
    run: int = 0

    @property
    def over(self) -> bool:
        return not any(landings(self.frogs, frog) for frog in self.frogs)


def between(hop: Hop) -> int:
    return sum(hop) // 2


def _two_away(pad: int) -> list[int]:
    y, x = divmod(pad, SIDE)
    places = (x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)
    return [y * SIDE + x for x, y in places if 0 <= x < SIDE and 0 <= y < SIDE]


def landings(frogs: frozenset[int], frog: int) -> list[int]:
    return [pad for pad in _two_away(frog) if pad not in frogs and between((frog, pad)) in frogs]


def _deal(seed: int, count: int) -> frozenset[int]:
    """Hops backwards from a single frog, so that every pond can be won."""
    frogs, stream = frozenset({SIDE * SIDE // 2}), chance.stream(seed, "frogs")
    while len(frogs) < count:
        hops = [(pad, frog) for frog in sorted(frogs) for pad in _two_away(frog)]
        hops = [hop for hop in hops if not frogs & {hop[0], between(hop)}]
        if not hops:
            break
        index, stream = chance.draw(stream, len(hops))
        frogs ^= {*hops[index], between(hops[index])}
    return frogs


def _pad(value: Json, where: str) -> int:
    return fields.whole(value, where, 0, PADS[-1])


def start(record: JsonObject) -> Pond:
    given = fields.start_fields(record, ["frogs"], ignored=["score"])
    if "frogs" in given:
        return Pond(
            frozenset(_pad(pad, "start.frogs") for pad in fields.listed(given["frogs"], "start.frogs"))
        )
    mode = fields.one_of(record.get("mode", "classic"), "mode", FROGS)
    return Pond(_deal(record["seed"], FROGS[mode]))


def read_move(value: Json, where: str) -> Hop:
    source, target = fields.listed(value, where, 2)
    return _pad(source, where), _pad(target, where)


def play(pond: Pond, hop: Hop) -> tuple[Pond, Hop] | None:
    source, target = hop
    if source not in pond.frogs or target not in landings(pond.frogs, source):
        return None
    frogs = pond.frogs ^ {source, between(hop), target}
    run = pond.run + 1 if source == pond.landed else 1
    points = 10 * run + (100 if len(frogs) == 1 else 0)
    return Pond(frogs, pond.score + points, target, run), hop


def events(before: Pond, hop: Hop, after: Pond) -> Iterator[GameEvent]:
    yield GameEvent(HOPPED, detail=hop)
    if after.run > 1:
        yield GameEvent(RUN, after.run)


RULES = Rules(
    start=start,
    read_move=read_move,
    play=play,
    result=lambda pond: {"frogs": sorted(pond.frogs), "score": pond.score, "over": pond.over},
    snapshot=lambda pond: [sorted(pond.frogs), *pond[1:]],
    restore=lambda saved: Pond(frozenset(saved[0]), *saved[1:]),
    may_undo=lambda earlier, present: True,
    ending=lambda pond: Outcome.WON if len(pond.frogs) == 1 else Outcome.LOST,
    events=events,
)
