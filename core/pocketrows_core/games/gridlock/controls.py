"""Playing Gridlock!: aiming, dropping, the turn's clock and the computer's turns."""

from collections.abc import Callable, Generator, Hashable, Mapping
from typing import ClassVar, NamedTuple

from pocketrows_core.games.gridlock import opponent, reports, rules, view
from pocketrows_core.games.gridlock.frames import Frame, frames
from pocketrows_core.games.gridlock.grid import WIDTH, Place, open_columns
from pocketrows_core.games.gridlock.rules import COMPUTER, PERSON, SINGLE, TURN_MS, Move, Outcome, Position
from pocketrows_core.games.gridlock.view import Column, Status
from pocketrows_core.inputs import STEPS, Action, Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play, Report
from pocketrows_core.session import Session
from pocketrows_core.sketch import Sketch

TIMEOUTS_BEFORE_PAUSE = 2
_SECOND = 1000


class OwnKey(NamedTuple):
    """A key that belongs to one of two players."""

    player: int
    button: Button


class Gridlock(Play[Position, Move, Outcome]):
    keys: ClassVar[Mapping[str, Action]] = {
        "a": OwnKey(0, Button.LEFT),
        "s": OwnKey(0, Button.A),
        "d": OwnKey(0, Button.RIGHT),
        "j": OwnKey(1, Button.LEFT),
        "k": OwnKey(1, Button.A),
        "l": OwnKey(1, Button.RIGHT),
        **{str(column + 1): Column(column) for column in range(WIDTH)},
    }

    def __init__(
        self, session: Session[Position, Move, Outcome], panel: Panel, ask: Callable[[Command], None]
    ) -> None:
        super().__init__(session, panel, ask)
        self._aims = [WIDTH // 2, WIDTH // 2]
        self._left_ms = TURN_MS
        self._timeouts = 0
        self._thinking: Generator[None, None, int] | None = None
        self._notice = ""
        self._full_column: int | None = None
        self._last_drop: Place | None = None
        #: The round that the tally is about, which stays on the screen behind it.
        self._ended: Position | None = None

    @property
    def _computers_turn(self) -> bool:
        return self.position.mode == SINGLE and self.position.turn == COMPUTER

    def repeats(self, action: Action) -> bool:
        return (action.button if isinstance(action, OwnKey) else action) in (Button.LEFT, Button.RIGHT)

    def is_final(self, action: Action) -> bool:
        return isinstance(action, Column) and action.column in open_columns(self.position.grid)

    def moment(self) -> Hashable:
        return self.position

    def control(self, action: Action) -> None:
        self._timeouts, self._notice, self._full_column = 0, "", None
        player = self.position.turn
        if isinstance(action, OwnKey):
            player, action = action
        if self.position.mode == SINGLE:
            player = PERSON
        match action:
            case Button.LEFT | Button.RIGHT:
                self._aims[player] = (self._aims[player] + STEPS[action][0]) % WIDTH
            case Column(column):
                self._aims[player] = column
                self._drop(player)
            case Button.A | Button.DOWN:
                self._drop(player)

    def _drop(self, player: int) -> None:
        if player != self.position.turn:
            self._notice = "Not yet!"
        elif not self._play(self._aims[player]):
            self._notice, self._full_column = "Column full", self._aims[player]

    def _play(self, move: Move) -> bool:
        before = self.position
        outcome = self.session.play(move)
        if outcome is None:
            return False
        self._left_ms, self._full_column = TURN_MS, None
        drop, ended = outcome
        if drop is not None:
            self.animation.skip()
            self.animation.add(frames(before, drop, ended or self.position))
            self._last_drop = None if drop.removed or ended else drop.place
        if ended is not None:
            self._ended, self.report = ended, reports.tally(ended, self.position)
        return True

    def clock_due(self) -> int | None:
        if not self.playable or self._computers_turn or self.animation.frame is not None:
            return None
        return (self._left_ms - 1) % _SECOND + 1

    def advance_clock(self, ms: int) -> None:
        self._left_ms -= ms
        if self._left_ms > 0:
            return
        self._play(rules.TIMEOUT)
        self._notice = "Too slow!"
        self._timeouts += 1
        if self._timeouts == TIMEOUTS_BEFORE_PAUSE:
            self._timeouts = 0
            self.ask(Command.PAUSE)

    def effect_due(self) -> int | None:
        due = self.animation.due()
        return 0 if due is None and self.playable and self._computers_turn else due

    def advance_effects(self, ms: int) -> None:
        if self.animation.frame is not None:
            self.animation.advance(ms)
        elif self.playable and self._computers_turn:
            self._think()

    def _think(self) -> None:
        self._thinking = self._thinking or opponent.choose(self.position)
        try:
            next(self._thinking)
        except StopIteration as chosen:
            self._thinking, self._aims[COMPUTER] = None, chosen.value
            if self._notice != "Too slow!":
                self._notice = ""
            self._play(chosen.value)

    def result(self) -> Report:
        return reports.result(self.position)

    def draw(self, sketch: Sketch) -> None:
        frame = self.animation.frame
        still = frame is None
        if frame is None:
            frame = Frame(self.position if self.playable else self._ended or self.position)
        on_the_clock = self.playable and not self._computers_turn
        status = Status(
            aim=self._aims[self.position.turn] if on_the_clock and still else None,
            seconds=-(-self._left_ms // _SECOND) if on_the_clock and still else None,
            notice=self._notice,
            full_column=self._full_column,
            last_drop=self._last_drop if still else None,
        )
        view.draw(sketch, frame, status)
