"""One game in progress: its position, moved by the rules, saved as it goes, and open to undo."""

from collections import deque
from contextlib import suppress
from typing import Generic

from pocketrows_core.fields import Json, RecordError
from pocketrows_core.rules import EventT, MoveT, PositionT, Rules
from pocketrows_core.saves import changes, statistics
from pocketrows_core.saves.archive import Archive
from pocketrows_core.saves.changes import Score

NAMELESS = "Player"
#: Undo reaches further back than this by replaying the saved record.
POSITIONS_KEPT = 200


class Session(Generic[PositionT, MoveT, EventT]):
    def __init__(
        self,
        game: str,
        rules: Rules[PositionT, MoveT, EventT],
        position: PositionT,
        table: str | None = None,
        archive: Archive | None = None,
    ) -> None:
        """With no archive it is a lesson or a replay, and nothing is kept."""
        self.position = position
        self.table = table
        self.aided = archive is not None and game in archive.saves and archive.saves[game].aided
        #: Counts the moves that were saved as they were made; in Columns, the tiles.
        self.turns = 0
        #: Set when the game ends with a place in the list.
        self.high_score: Score | None = None
        self._game = game
        self._rules = rules
        self._archive = archive
        self._unsaved: list[Json] = []
        self._attempt: list[Json] = []
        self._earlier: deque[PositionT] = deque(maxlen=POSITIONS_KEPT if rules.may_undo else 0)

    @property
    def best(self) -> int:
        return self._archive.best(self.table) if self._archive else 0

    def play(self, move: MoveT, *, save: bool = True) -> EventT | None:
        """What happened, or None if the rules refuse the move."""
        written = list(move) if isinstance(move, tuple) else move
        self._attempt = [written]
        step = self._rules.play(self.position, move)
        self._attempt = []
        if step is None:
            return None
        self._earlier.append(self.position)
        self.position, happened = step
        self._unsaved.append(written)
        if save:
            self.end_turn()
        return happened

    def end_turn(self) -> None:
        self.turns += 1
        self.save()

    def mark_aided(self) -> None:
        if not self.aided and not self.position.over:
            self.aided = True
            self.save(even_unmoved=True)

    def save(self, *, even_unmoved: bool = False) -> None:
        log, archive, position = self._unsaved, self._archive, self.position
        if archive is not None and (log or even_unmoved):
            if position.over:
                self._finish(archive, log)
            else:
                archive.update(self._game, self._rules.snapshot(position), self.aided, log)
        self._unsaved = []

    def _finish(self, archive: Archive, log: list[Json]) -> None:
        # The score goes in under the last name at once; the player may be switched off while typing.
        name, points = archive.last_name or NAMELESS, self.position.score
        self.high_score = archive.end(self._game, log, self.table, name, points, self.aided)
        if self.table is not None:
            statistics.count_finish(archive, self.table, points, self._rules.feats(self.position))

    def undo(self) -> bool:
        count = self._moves_to_undo()
        if not count:
            self._recall()
            count = self._moves_to_undo()
        if count:
            for _ in range(count):
                self.position = self._earlier.pop()
            self.aided = True
            self._unsaved.append(changes.taken_back(count))
            self.save()
        return count > 0

    def _moves_to_undo(self) -> int:
        allowed = self._rules.may_undo
        earlier = enumerate(reversed(self._earlier), 1)
        return next((count for count, position in earlier if allowed and allowed(position, self.position)), 0)

    def _recall(self) -> None:
        record, rules = self.record(), self._rules
        if record is None:
            return
        earlier: deque[PositionT] = deque(maxlen=self._earlier.maxlen)
        with suppress(RecordError, LookupError, TypeError):
            position = rules.start(record)
            for move in record["moves"]:
                earlier.append(position)
                position = rules.after(position, rules.read_move(move, "move"))
            # A rule that was corrected since the save would lead somewhere else.
            if position == self.position:
                self._earlier = earlier

    def record(self) -> Json:
        """All of the game so far, with any move that the rules failed on. None if it cannot be had."""
        saved = self._archive.store.saved_record(self._game) if self._archive else None
        return saved and saved | {
            "moves": changes.moves_in([*saved["moves"], *self._unsaved, *self._attempt])
        }
