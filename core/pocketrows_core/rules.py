"""What the engine needs from a game's rules: pure functions on immutable positions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from pocketrows_core.fields import Json, JsonObject


class AnyPosition(Protocol):
    """The part of a position that the shell reads."""

    @property
    def score(self) -> int: ...

    @property
    def over(self) -> bool: ...


PositionT = TypeVar("PositionT", bound=AnyPosition)
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")


@dataclass(frozen=True)
class Rules(Generic[PositionT, MoveT, EventT]):
    #: A record, its moves aside, to its first position. Raises RecordError.
    start: Callable[[JsonObject], PositionT]
    #: A record's move, and its place for the error message, to a move. Raises RecordError.
    read_move: Callable[[Json, str], MoveT]
    #: The next position and what happened on the way, or None if the rules refuse the move.
    play: Callable[[PositionT, MoveT], tuple[PositionT, EventT] | None]
    #: What `replay` prints.
    result: Callable[[PositionT], dict[str, Json]]
    #: A position to JSON and back, generator state included.
    snapshot: Callable[[PositionT], Json]
    restore: Callable[[Json], PositionT]
    #: Whether undo may go back to an earlier position from the present one.
    may_undo: Callable[[PositionT, PositionT], bool] | None = None
    #: A finished game's figures, by label. The statistics keep the highest of each.
    feats: Callable[[PositionT], Mapping[str, int]] = lambda final: {}

    def after(self, position: PositionT, move: MoveT) -> PositionT:
        """The next position, or the same one if the move is refused."""
        step = self.play(position, move)
        return position if step is None else step[0]
