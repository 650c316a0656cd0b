"""Playing Columns: the four commands, and gravity."""

from collections.abc import Callable, Hashable, Mapping
from typing import ClassVar

from pocketrows_core.games.columns import rules, view
from pocketrows_core.games.columns.frames import Frame, frames
from pocketrows_core.games.columns.rules import Chain, Position
from pocketrows_core.inputs import Action, Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play, Report
from pocketrows_core.session import Session
from pocketrows_core.sketch import Sketch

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
    any_key_pauses = True

    def __init__(
        self, session: Session[Position, str, list[Chain]], panel: Panel, ask: Callable[[Command], None]
    ) -> None:
        super().__init__(session, panel, ask)
        self._until_fall_ms = rules.FALL_MS
        self._last_chains: tuple[Chain, ...] = ()

    def repeats(self, action: Action) -> bool:
        return action in (Button.LEFT, Button.RIGHT)

    def is_final(self, action: Action) -> bool:
        return _MOVES.get(action) == rules.DROP

    def moment(self) -> Hashable:
        return self.position.placed, self.position.height

    def control(self, action: Action) -> None:
        move = _MOVES[action]
        # While chains show, the next tile can be steered but not dropped into a well still unseen.
        if move != rules.DROP or self.animation.frame is None:
            self._play(move)

    def clock_due(self) -> int | None:
        return self._until_fall_ms if self.playable and self.animation.frame is None else None

    def advance_clock(self, ms: int) -> None:
        self._until_fall_ms -= ms
        if self._until_fall_ms <= 0:
            self._until_fall_ms += rules.FALL_MS
            self._play(rules.FALL)

    def _play(self, move: str) -> None:
        placed = self.position.placed
        chains = self.session.play(move, save=False)
        if chains is not None and self.position.placed > placed:
            self.session.save()
            self._last_chains = tuple(chains)
            self.animation.add(frames(self.position, chains))

    def result(self) -> Report:
        report = super().result()
        return report._replace(rows=(*report.rows, ("Level", str(self.position.level))))

    def draw(self, sketch: Sketch) -> None:
        position = self.position
        frame = self.animation.frame or Frame(position.stacks, position.score, self._last_chains)
        view.draw(sketch, position, frame, self.session.best)
