"""Playing Frogs: pick a frog, then the pad for it to hop to."""

from collections.abc import Sequence
from typing import ClassVar

from pocketrows_core import sounds
from pocketrows_core.fields import Json
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import STEPS, Action, Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play
from pocketrows_core.rules import GameEvent
from pocketrows_core.scene import Mark
from pocketrows_core.sketch import TITLE_BAR, Sketch
from pocketrows_frogs import art
from pocketrows_frogs.rules import HOPPED, PADS, RUN, SIDE, Hop, Pond, between, landings

_IN_THE_AIR_MS = 140


class Frogs(Play[Pond, Hop, Hop]):
    keys: ClassVar = {"u": Command.UNDO}
    tunes: ClassVar = {HOPPED: sounds.PLACE, RUN: sounds.SCORE}

    def begin(self) -> None:
        self._cursor = len(PADS) // 2
        self._picked: int | None = None

    @property
    def offers_undo(self) -> bool:
        return True

    def control(self, action: Action) -> None:
        if isinstance(action, int):
            self._choose(action)
        elif action is Button.A:
            self._choose(self._cursor)
        elif action is Button.B:
            self._picked = None
        elif isinstance(action, Button):
            # It wraps round, since some boards have no up.
            (across, down), (y, x) = STEPS[action], divmod(self._cursor, SIDE)
            self._cursor = (y + down) % SIDE * SIDE + (x + across) % SIDE

    def _choose(self, pad: int) -> None:
        self._cursor = pad
        if pad in self.position.frogs:
            self._picked = None if pad == self._picked else pad
            self.context.sound(sounds.PICK)
        elif self._picked is None:
            self.refuse("Pick a frog")
        elif not self.perform((self._picked, pad)):
            self.refuse("Hop a frog")

    def on_events(self, events: Sequence[GameEvent]) -> None:
        self._picked = None
        self.animation.skip()
        self.animation.add([(_IN_THE_AIR_MS, event.detail) for event in events if event.name == HOPPED])

    def show_hint(self, hint: Json) -> None:
        self._picked = self._cursor = hint[0]

    def replay_controls_area(self, panel: Panel) -> Rect:
        return panel.rect.cut_top(TITLE_BAR * panel.unit)[0]

    def draw(self, sketch: Sketch) -> None:
        sketch.scenery(art.WATER)
        area = sketch.title_bar(self.notice or f"Score {self.position.score}", back=Button.MENU)
        side = min(area.width, area.height) - 2 * sketch.unit
        places = [place for row in area.centred(side, side).rows(SIDE) for place in row.columns(SIDE)]
        for pad, place in enumerate(places):
            sketch.add(place, art.PAD, action=pad)
        self._draw_frogs(sketch, places)
        if sketch.cursor_shown:
            sketch.add(places[self._cursor], Mark("frame", "cursor"))

    def _draw_frogs(self, sketch: Sketch, places: list[Rect]) -> None:
        hop: Hop | None = self.animation.frame
        sitting = self.position.frogs if hop is None else self.session.previous.frogs - {hop[0]}
        for pad in sorted(sitting):
            sketch.add(places[pad], art.PICKED_FROG if pad == self._picked else art.FROG)
        if hop is not None:
            over = places[between(hop)]
            sketch.add(over.moved(0, -over.height // 2), art.PICKED_FROG)
        elif self._picked is not None:
            for pad in landings(self.position.frogs, self._picked):
                sketch.add(places[pad], Mark("halo", "hint"))
