"""Asks for each button in turn, so that any key can do any job."""

from collections.abc import Callable, Sequence

from pocketrows_core.inputs import Action, Button
from pocketrows_core.screen import Screen
from pocketrows_core.sketch import LINE, Sketch

GIVE_UP_MS = 10_000
_NAMES = {Button.A: "Choose (A)", Button.B: "Back (B)"}


class ButtonMapping(Screen):
    guard_ms = 300

    def __init__(
        self, buttons: Sequence[Button], done: Callable[[dict[Button, Button] | None], None]
    ) -> None:
        self._buttons, self._done = buttons, done
        #: From the button as wired to the job that it is given.
        self._mapping: dict[Button, Button] = {}
        self._left_ms = GIVE_UP_MS

    def pressed(self, wired: Button) -> None:
        if self.guard_ms or wired in self._mapping or wired not in self._buttons:
            return
        self._mapping[wired], self._left_ms = self._buttons[len(self._mapping)], GIVE_UP_MS
        if len(self._mapping) == len(self._buttons):
            self._done(self._mapping)

    def act(self, action: Action) -> None:
        """Only a touch or a keyboard gets here."""
        if action in (Button.B, Button.MENU):
            self._done(None)

    def clock_due(self) -> int | None:
        return self._left_ms

    def advance_clock(self, ms: int) -> None:
        self._left_ms -= ms
        if self._left_ms <= 0:
            self._done(None)

    def draw(self, sketch: Sketch) -> None:
        area, job = (
            sketch.title_bar("Map buttons"),
            self._buttons[min(len(self._mapping), len(self._buttons) - 1)],
        )
        first, second, third, last = area.centred(area.width, 4 * (LINE + 8) * sketch.unit).rows(4)
        sketch.text(first, "Press the button for")
        sketch.text(second, _NAMES.get(job, job.value.capitalize()), "accent", bold=True)
        sketch.text(third, f"{len(self._mapping) + 1} of {len(self._buttons)}", "dim")
        sketch.text(last, "Wait 10 s to cancel", "dim")
