"""The base of every game's own screen."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from pocketrows_core.animation import Animation
from pocketrows_core.inputs import STAND_INS, Action, Button, Command, KeyEvent
from pocketrows_core.panel import Panel
from pocketrows_core.rules import EventT, MoveT, PositionT
from pocketrows_core.screen import Screen
from pocketrows_core.session import Session


class Report(NamedTuple):
    """A card that the shell shows over the board: a round's tally, or a game's result."""

    title: str
    #: A label, then its figures.
    rows: tuple[tuple[str, ...], ...] = ()
    notes: tuple[str, ...] = ()


class Play(Screen, Generic[PositionT, MoveT, EventT]):
    #: The game's own keys, beyond those that stand in for buttons.
    keys: ClassVar[Mapping[str, Action]] = {}
    #: Whether a key with no meaning pauses the game, and any key but Q and R resumes it.
    any_key_pauses: ClassVar[bool] = False

    def __init__(
        self, session: Session[PositionT, MoveT, EventT], panel: Panel, ask: Callable[[Command], None]
    ) -> None:
        self.session = session
        self.panel = panel
        self.ask = ask
        self.animation: Animation[Any] = Animation(enabled=not panel.slow)
        #: Set by the game. The shell shows it when the animation ends, and clears it once it is read.
        self.report: Report | None = None

    @property
    def position(self) -> PositionT:
        return self.session.position

    @property
    def playable(self) -> bool:
        return self.report is None and not self.position.over

    @abstractmethod
    def control(self, action: Action) -> None:
        """Any action but a shell command, while the game is playable."""

    def result(self) -> Report:
        return Report("Game over", (("Score", f"{self.position.score:,}"),))

    def meaning(self, key: KeyEvent) -> Action:
        if key.key in self.keys:
            return self.keys[key.key]
        return STAND_INS.get(key.key, Command.PAUSE) if self.any_key_pauses else super().meaning(key)

    def act(self, action: Action) -> None:
        command = Command.PAUSE if action is Button.MENU else action
        if not isinstance(command, Command):
            if self.playable:
                self.control(action)
        elif self.playable or command is Command.HIDE:
            self.ask(command)
        else:
            self.animation.skip()

    def effect_due(self) -> int | None:
        return self.animation.due()

    def advance_effects(self, ms: int) -> None:
        self.animation.advance(ms)
