"""One game in progress: its position, moved by the rules and saved as it goes."""

from typing import Generic

from pocketrows_core.archive import Archive
from pocketrows_core.changes import Score
from pocketrows_core.fields import Json
from pocketrows_core.rules import EventT, MoveT, PositionT, Rules

NAMELESS = "Player"


class Session(Generic[PositionT, MoveT, EventT]):
    def __init__(
        self,
        game: str,
        rules: Rules[PositionT, MoveT, EventT],
        position: PositionT,
        table: str | None,
        archive: Archive,
    ) -> None:
        self.position = position
        self.table = table
        #: Set when the game ends with a place in the list.
        self.high_score: Score | None = None
        self._game = game
        self._rules = rules
        self._archive = archive
        self._unsaved: list[Json] = []

    @property
    def best(self) -> int:
        return self._archive.best(self.table)

    def play(self, move: MoveT, *, save: bool = True) -> EventT | None:
        """What happened, or None if the rules refuse the move."""
        step = self._rules.play(self.position, move)
        if step is None:
            return None
        self.position, happened = step
        self._unsaved.append(move)
        if save or self.position.over:
            self.save()
        return happened

    def save(self) -> None:
        moves, self._unsaved = self._unsaved, []
        if not moves:
            return
        if self.position.over:
            # The score goes in under the last name at once; the player may be switched off while typing.
            name = self._archive.last_name or NAMELESS
            self.high_score = self._archive.end(
                self._game, moves, self.table, name, self.position.score, False
            )
        else:
            self._archive.update(self._game, self._rules.snapshot(self.position), False, moves)
