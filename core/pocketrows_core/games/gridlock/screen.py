"""Playing Gridlock!: aiming, dropping, the turn's clock and the computer's turns."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pocketrows_core import sounds
from pocketrows_core.engine.sliced_search import SlicedSearch
from pocketrows_core.games.gridlock import reports, rules, view
from pocketrows_core.games.gridlock.events import BLOWN_UP, DROPPED, ROUND_ENDED, SCORED
from pocketrows_core.games.gridlock.frames import Frame, frames
from pocketrows_core.games.gridlock.grid import WIDTH, Place, open_columns
from pocketrows_core.games.gridlock.opponent import levels
from pocketrows_core.games.gridlock.rules import COMPUTER, PERSON, SINGLE, TURN_MS, Move, MoveResult, Position
from pocketrows_core.games.gridlock.view import Status
from pocketrows_core.games.gridlock.view.layout import layout
from pocketrows_core.games.gridlock.view.rack import Column
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import STEPS, Action, Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play, Report
from pocketrows_core.rules import GameEvent
from pocketrows_core.sketch import Sketch

TIMEOUTS_BEFORE_PAUSE = 2
_SECOND = 1000
_TOO_SLOW = "Too slow!"


@dataclass(frozen=True)
class OwnKey:
    """A key that belongs to one of two players."""

    player: int
    button: Button


class Gridlock(Play[Position, Move, MoveResult]):
    keys: ClassVar[Mapping[str, Action]] = {
        "a": OwnKey(0, Button.LEFT),
        "s": OwnKey(0, Button.A),
        "d": OwnKey(0, Button.RIGHT),
        "j": OwnKey(1, Button.LEFT),
        "k": OwnKey(1, Button.A),
        "l": OwnKey(1, Button.RIGHT),
        **{str(column + 1): Column(column) for column in range(WIDTH)},
        **{f"kp{column + 1}": Column(column) for column in range(WIDTH)},
        "h": Command.HINT,
        "u": Command.UNDO,
    }
    tunes: ClassVar = {
        DROPPED: sounds.PLACE,
        SCORED: lambda points: sounds.BIG_SCORE if points > 2_000 else sounds.SCORE,
        BLOWN_UP: sounds.REFUSE,
    }
    replay_ms = 300

    def begin(self) -> None:
        self._aims = [WIDTH // 2, WIDTH // 2]
        self._left_ms = TURN_MS
        self._timeouts = 0
        self._search: SlicedSearch | None = None
        self._full_column: int | None = None
        self._last_drop: Place | None = None
        self._hinted: int | None = None
        #: The round that the tally is about, which stays on the screen behind it.
        self._ended: Position | None = None

    @property
    def _computers_turn(self) -> bool:
        return self.position.mode == SINGLE and self.position.turn == COMPUTER

    @property
    def takes_hints(self) -> bool:
        return not self._computers_turn

    @property
    def offers_undo(self) -> bool:
        return self.position.mode == SINGLE

    def repeats(self, action: Action) -> bool:
        return (action.button if isinstance(action, OwnKey) else action) in (Button.LEFT, Button.RIGHT)

    def is_final(self, action: Action) -> bool:
        return isinstance(action, Column) and action.column in open_columns(self.position.grid)

    def must_be_seen(self) -> Hashable:
        return self.position

    def act(self, action: Action) -> None:
        self._timeouts = 0
        super().act(action)

    def control(self, action: Action) -> None:
        self._full_column, player = None, self.position.turn
        if isinstance(action, OwnKey):
            player, action = action.player, action.button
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
            self.refuse("Not yet!")
        elif not self.perform(self._aims[player]):
            self._full_column = self._aims[player]
            self.refuse("Column full")

    def on_events(self, events: Sequence[GameEvent]) -> None:
        details = {event.name: event.detail for event in events}
        drop, ended = details.get(DROPPED), details.get(ROUND_ENDED)
        self._left_ms, self._full_column, self._hinted = TURN_MS, None, None
        if drop is not None:
            self.animation.skip()
            self.animation.add(frames(self.session.previous, drop, ended or self.position))
            self._last_drop = None if drop.removed or ended else drop.place
        if ended is not None:
            self._ended, self.report = ended, reports.tally(ended, self.position)

    def show_hint(self, hint: int) -> None:
        self._hinted = hint

    def clock_due(self) -> int | None:
        return (self._left_ms - 1) % _SECOND + 1 if self.waiting and not self._computers_turn else None

    def advance_clock(self, ms: int) -> None:
        self._left_ms -= ms
        if self._left_ms > 0:
            return
        self.perform(rules.TIMEOUT)
        self.refuse(_TOO_SLOW)
        self._timeouts += 1
        if self._timeouts == TIMEOUTS_BEFORE_PAUSE:
            self._timeouts = 0
            self.context.ask(Command.PAUSE)

    def effect_due(self) -> int | None:
        return 0 if self.waiting and self._computers_turn else super().effect_due()

    def advance_effects(self, ms: int) -> None:
        if not (self.waiting and self._computers_turn):
            super().advance_effects(ms)
        elif self._search is None:
            self._search = SlicedSearch(levels.choose(self.position, self.position.level))
        elif (column := self._search.step(ms)) is not None:
            self._search = None
            self.notice = self.notice if self.notice == _TOO_SLOW else ""
            self.perform(column)

    def replay_controls_area(self, panel: Panel) -> Rect:
        return layout(panel).message

    def result(self) -> Report:
        return reports.result(self.position)

    def draw(self, sketch: Sketch) -> None:
        frame = self.animation.frame
        still = frame is None
        if frame is None:
            frame = Frame(self.position if self.playable else self._ended or self.position)
        persons_move = still and self.playable and not self._computers_turn
        status = Status(
            aim=self._aims[self.position.turn] if persons_move else None,
            seconds=-(-self._left_ms // _SECOND) if persons_move and self.context.live else None,
            notice=self.notice,
            full_column=self._full_column,
            last_drop=self._last_drop if still else None,
            hint=self._hinted,
        )
        view.draw(sketch, frame, status)
