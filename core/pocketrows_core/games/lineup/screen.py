"""Playing LineUp: pick a piece, then the cell to send it to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from pocketrows_core import sounds
from pocketrows_core.games.lineup import rules, toolbar, view
from pocketrows_core.games.lineup.events import DEALT, LINE, MOVED, SCORED
from pocketrows_core.games.lineup.frames import Frame, frames
from pocketrows_core.games.lineup.layout import Cell, layout
from pocketrows_core.games.lineup.rules import CELLS, EMPTY, SIZE, Dealt, Event, Move, Position
from pocketrows_core.games.lineup.toolbar import Figures
from pocketrows_core.games.lineup.view import Pointers
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import STEPS, Action, Button, Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play
from pocketrows_core.preferences import Preference
from pocketrows_core.rules import GameEvent
from pocketrows_core.sketch import Sketch

REACHABLE_CELLS = Preference("reachable cells", "Reachable cells")
_STEPS = MOVED, DEALT, LINE


class LineUp(Play[Position, Move, list[Event]]):
    keys: ClassVar[Mapping[str, Action]] = {"n": Command.NEW_GAME, "h": Command.HINT, "u": Command.UNDO}
    tunes: ClassVar = {
        MOVED: sounds.PLACE,
        SCORED: lambda points: sounds.BIG_SCORE if points > 12 else sounds.SCORE,
    }
    has_preview = True

    def begin(self) -> None:
        self._pointers = Pointers(cursor=CELLS // 2)
        #: The last move's points.
        self._won = 0

    @property
    def offers_undo(self) -> bool:
        return True

    def is_final(self, action: Action) -> bool:
        picked = self._pointers.picked
        return (
            picked is not None
            and isinstance(action, Cell)
            and action.cell in rules.routes(self.position.board, picked)
        )

    def control(self, action: Action) -> None:
        pointers = self._pointers
        pointers.blocked, self._won = None, 0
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
        pointers, picked = self._pointers, self._pointers.picked
        if self.position.board[cell] != EMPTY:
            pointers.picked = None if cell == picked else cell
            self.context.sound(sounds.PICK)
        elif picked is None:
            self.notice = "Pick a piece"
        elif not self.perform((picked % SIZE, picked // SIZE, cell % SIZE, cell // SIZE)):
            pointers.blocked = cell
            self.refuse("Blocked")

    def on_events(self, events: Sequence[GameEvent]) -> None:
        before, steps = self.session.previous, [event.detail for event in events if event.name in _STEPS]
        dealt = (step.cell for step in steps if isinstance(step, Dealt))
        fresh = frozenset(cell for cell in dealt if self.position.board[cell] != EMPTY)
        self._pointers = Pointers(self._pointers.cursor, fresh=fresh)
        self._won = self.position.score - before.score
        self.animation.add(frames(before, steps))

    def show_hint(self, hint: list[int]) -> None:
        source, target = hint[1] * SIZE + hint[0], hint[3] * SIZE + hint[2]
        self._pointers = Pointers(
            cursor=source, hint=rules.free_path(self.position.board, source, target) or ()
        )

    def replay_controls_area(self, panel: Panel) -> Rect:
        return toolbar.replay_controls_area(panel, layout(panel))

    def draw(self, sketch: Sketch) -> None:
        frame, pointers, position = self.animation.frame, self._pointers, self.position
        won = self._won
        if frame is not None:
            pointers, won = Pointers(pointers.cursor), 0
        elif pointers.picked is not None and self.context.preferences[REACHABLE_CELLS]:
            pointers = replace(pointers, reachable=frozenset(rules.routes(position.board, pointers.picked)))
        frame = frame or Frame(position.board, position.score)
        view.draw(sketch, frame, pointers)
        figures = Figures(
            score=frame.score,
            best=max(self.session.best, frame.score),
            notice="Tap again" if sketch.confirming else self.notice,
            won=won,
            coming=rules.coming_pieces(position) if self.previewing else "",
            holding=pointers.picked is not None,
            may_pick=position.board[pointers.cursor] != EMPTY,
        )
        sketch.part(toolbar.draw, figures)
