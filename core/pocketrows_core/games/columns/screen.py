"""Playing Columns: the four commands, and gravity."""

from collections.abc import Hashable, Mapping, Sequence
from typing import ClassVar

from pocketrows_core import sounds
from pocketrows_core.games.columns import record, rules, view
from pocketrows_core.games.columns.events import CHAIN, LANDED
from pocketrows_core.games.columns.frames import Frame, frames
from pocketrows_core.games.columns.rules import Chain, Position
from pocketrows_core.games.columns.view import Aids
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Action, Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play, Report
from pocketrows_core.preferences import Preference
from pocketrows_core.rules import GameEvent
from pocketrows_core.sketch import Sketch

LANDING_PLACE = Preference("landing place", "Landing place")
_MOVES: Mapping[Action, str] = {
    Button.LEFT: rules.LEFT,
    Button.RIGHT: rules.RIGHT,
    Button.UP: rules.CYCLE,
    Button.A: rules.CYCLE,
    Button.DOWN: rules.DROP,
    Button.B: rules.DROP,
}


class Columns(Play[Position, str, list[Chain]]):
    keys: ClassVar[Mapping[str, Action]] = {
        **dict.fromkeys(("kp4", "j", "s"), Button.LEFT),
        **dict.fromkeys(("kp5", "k", "d"), Button.UP),
        **dict.fromkeys(("kp6", "l", "f"), Button.RIGHT),
        **dict.fromkeys(("kp2", "space"), Button.DOWN),
        "i": Command.HIDE,
        "q": Command.QUIT,
        "r": Command.RESTART,
    }
    tunes: ClassVar = {
        LANDED: sounds.PLACE,
        CHAIN: lambda link: sounds.BIG_SCORE if link > 1 else sounds.SCORE,
    }
    any_key_pauses = True
    has_preview = True
    replay_ms = 120

    def begin(self) -> None:
        self._until_fall_ms = rules.FALL_MS
        self._last_chains: tuple[Chain, ...] = ()
        self._hinted: tuple[int, str] | None = None

    def repeats(self, action: Action) -> bool:
        return action in (Button.LEFT, Button.RIGHT)

    def is_final(self, action: Action) -> bool:
        return _MOVES.get(action) == rules.DROP

    def must_be_seen(self) -> Hashable:
        return self.position.placed, self.position.height

    def control(self, action: Action) -> None:
        move = _MOVES[action]
        # While chains show, the next tile can be steered but not dropped into a well still unseen.
        if move != rules.DROP or self.animation.frame is None:
            self.perform(move)

    def clock_due(self) -> int | None:
        return self._until_fall_ms if self.waiting else None

    def advance_clock(self, ms: int) -> None:
        self._until_fall_ms -= ms
        if self._until_fall_ms <= 0:
            self._until_fall_ms += rules.FALL_MS
            self.perform(rules.FALL)

    def perform(self, move: str) -> bool:
        """A turn is a whole tile, so only its landing is saved."""
        placed = self.position.placed
        moved = self.session.play(move, save=False) is not None
        if self.position.placed > placed and not self.position.over:
            self.session.end_turn()
        return moved

    def on_events(self, events: Sequence[GameEvent]) -> None:
        chains = [event.detail for event in events if event.name == CHAIN]
        self._last_chains, self._hinted = tuple(chains), None
        self.animation.add(frames(self.position, chains))

    def show_hint(self, hint: list[str]) -> None:
        steered = self.position
        for move in hint[:-1]:
            steered = record.RULES.after(steered, move)
        self._hinted = steered.column, steered.tile

    def replay_controls_area(self, panel: Panel) -> Rect:
        sides = view.layout(panel).sides
        return sides[-1].cut_bottom(
            (60 if len(sides) == 2 or sides[0].height > 200 * panel.unit else 30) * panel.unit
        )[0]

    def result(self) -> Report:
        report = super().result()
        return report._replace(rows=(*report.rows, ("Level", str(self.position.level))))

    def draw(self, sketch: Sketch) -> None:
        position, animated, preferences = self.position, self.animation.frame, self.context.preferences
        aids = Aids(
            coming=rules.coming_tile(position) if self.previewing else None,
            landing=preferences[LANDING_PLACE] and animated is None,
            hint=self._hinted,
        )
        frame = animated or Frame(position.stacks, position.score, self._last_chains)
        view.draw(sketch, position, frame, self.session.best, aids)
