"""Where the parts of Gridlock!'s screen go."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from pocketrows_core.games.gridlock.grid import HEIGHT, WIDTH, Place
from pocketrows_core.geometry import Rect
from pocketrows_core.panel import Panel
from pocketrows_core.sketch import LINE

#: In units.
_SIDE = 48
_SHORT_CARD, TALL_CARD = 20, 34
_LEAST_ENTRY = 7
_RIM = 1


@dataclass(frozen=True)
class Layout:
    rack: Rect
    pitch: int
    #: The strip over the rack where the next pod waits.
    entry: Rect
    cards: tuple[Rect, Rect]
    #: The round and the lives. It shares the message's line where there is no room for its own.
    facts: Rect | None
    message: Rect
    tools: Rect | None

    def socket(self, place: Place) -> Rect:
        left, top = self.rack.centred(WIDTH * self.pitch, HEIGHT * self.pitch)[:2]
        return Rect(
            left + place[0] * self.pitch, top + (HEIGHT - 1 - place[1]) * self.pitch, self.pitch, self.pitch
        )

    @cached_property
    def pods(self) -> list[list[Rect]]:
        """By column, then height."""
        return [
            [self.socket((x, y)).inset(max(1, self.pitch // 10)) for y in range(HEIGHT)] for x in range(WIDTH)
        ]

    def column(self, x: int) -> Rect:
        return self.socket((x, 0))._replace(y=self.entry.y, height=self.rack.bottom - self.entry.y)


def _pitch(area: Rect, unit: int) -> int:
    spare = (LINE + _LEAST_ENTRY) * unit + _RIM
    return min((area.width - 2 * _RIM) // WIDTH, (area.height - spare) // HEIGHT)


def _rack(area: Rect, unit: int) -> tuple[Rect, int, Rect, Rect]:
    """The rack, its pitch, the entry strip and the message line, stacked in the middle of an area."""
    pitch = _pitch(area, unit)
    height = min(area.height, (HEIGHT + 1) * pitch + 2 * _RIM + 18 * unit)
    block = area.centred(area.width, height)
    rim = min(2 * _RIM, height - HEIGHT * pitch - (LINE + _LEAST_ENTRY) * unit)
    strip, above = block.cut_bottom(HEIGHT * pitch + rim)
    entry, message = above.cut_bottom(max(_LEAST_ENTRY * unit, min(pitch, above.height - (LINE + 3) * unit)))
    return strip.centred(WIDTH * pitch + 2 * _RIM, strip.height), pitch, entry, message.inset(2 * unit, 0)


@lru_cache(maxsize=4)
def layout(panel: Panel) -> Layout:
    unit, screen = panel.unit, panel.rect
    beside = _pitch(screen.cut_right(_SIDE * unit)[1], unit)
    under = _pitch(screen.cut_top(_SHORT_CARD * unit)[1], unit)
    return _with_side(panel, beside) if beside > under else _with_top(panel, under)


def _with_side(panel: Panel, pitch: int) -> Layout:
    unit, gap = panel.unit, 2 * panel.unit
    room = panel.width - WIDTH * pitch - 2 * _RIM
    side, area = panel.rect.cut_right(max(_SIDE * unit, room - 6 * unit))
    side, tools = side.inset(gap), None
    if panel.touch:
        tools, side = side.cut_bottom(side.height // 7, gap)
    facts, side = side.cut_top(2 * LINE * unit, gap)
    first, second = side.centred(side.width, min(side.height, 110 * unit)).rows(2, gap)
    rack, pitch, entry, message = _rack(area, unit)
    return Layout(rack, pitch, entry, (first, second), facts, message, tools)


def _with_top(panel: Panel, pitch: int) -> Layout:
    unit, gap = panel.unit, 2 * panel.unit
    room = panel.height - HEIGHT * pitch - 2 * _RIM - (LINE + _LEAST_ENTRY) * unit
    facts = tools = None
    if room >= (TALL_CARD + 26) * unit:
        facts, area = panel.rect.inset(0, gap).cut_top(max(2 * LINE * unit, min(26 * unit, room // 4)), gap)
        cards, area = area.cut_top(min(48 * unit, max(TALL_CARD * unit, room * 2 // 5)))
        facts, cards = facts.inset(gap, 0), cards.inset(gap, 0)
        if panel.touch:
            tools, facts = facts.cut_right(facts.width // 2, gap)
    else:
        cards, area = panel.rect.cut_top(_SHORT_CARD * unit)
    rack, pitch, entry, message = _rack(area, unit)
    if panel.touch and tools is None:
        tools, message = message.cut_right(12 * unit, unit)
    first, second = cards.columns(2, gap)
    return Layout(rack, pitch, entry, (first, second), facts, message, tools)
