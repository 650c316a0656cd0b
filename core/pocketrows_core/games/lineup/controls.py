"""Playing LineUp: pick a piece, then the cell to send it to."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from pocketrows_core.games.lineup import view
from pocketrows_core.games.lineup.frames import Frame, frames
from pocketrows_core.games.lineup.rules import (
    CELLS,
    EMPTY,
    SIZE,
    Cleared,
    Dealt,
    Event,
    Move,
    Position,
    routes,
)
from pocketrows_core.games.lineup.view import Cell, Pointers
from pocketrows_core.inputs import STEPS, Action, Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play
from pocketrows_core.session import Session
from pocketrows_core.sketch import Sketch


class LineUp(Play[Position, Move, list[Event]]):
    keys: ClassVar[Mapping[str, Action]] = {"n": Command.NEW_GAME}

    def __init__(
        self, session: Session[Position, Move, list[Event]], panel: Panel, ask: Callable[[Command], None]
    ) -> None:
        super().__init__(session, panel, ask)
        self._pointers = Pointers(cursor=CELLS // 2)

    def is_final(self, action: Action) -> bool:
        picked = self._pointers.picked
        return (
            picked is not None
            and isinstance(action, Cell)
            and action.cell in routes(self.position.board, picked)
        )

    def control(self, action: Action) -> None:
        pointers = self._pointers
        pointers.blocked, pointers.notice = None, ""
        match action:
            case Cell(cell):
                pointers.cursor = cell
                self._choose(cell)
            case Button.A:
                self._choose(pointers.cursor)
            case Button.B:
                pointers.picked = None
            case Button():
                (across, down), (y, x) = STEPS[action], divmod(pointers.cursor, SIZE)
                pointers.cursor = (y + down) % SIZE * SIZE + (x + across) % SIZE

    def _choose(self, cell: int) -> None:
        self.animation.skip()
        pointers = self._pointers
        if self.position.board[cell] != EMPTY:
            pointers.picked = None if cell == pointers.picked else cell
        elif pointers.picked is None:
            pointers.notice = "Pick a piece"
        else:
            self._move(pointers.picked, cell)

    def _move(self, source: int, target: int) -> None:
        pointers, before = self._pointers, self.position
        events = self.session.play((source % SIZE, source // SIZE, target % SIZE, target // SIZE))
        if events is None:
            pointers.blocked, pointers.notice = target, "Blocked"
            return
        pointers.picked = None
        dealt = (event.cell for event in events if isinstance(event, Dealt))
        pointers.fresh = frozenset(cell for cell in dealt if self.position.board[cell] != EMPTY)
        pointers.won = sum(event.points for event in events if isinstance(event, Cleared))
        self.animation.add(frames(before, events))

    def draw(self, sketch: Sketch) -> None:
        frame, pointers = self.animation.frame, self._pointers
        if frame is None:
            frame = Frame(self.position.board, self.position.score)
        else:
            pointers = Pointers(pointers.cursor)
        view.draw(sketch, frame, pointers, self.session.best)
