"""All that one copy of the saves holds, as it is stored, and what the console's changes do to it."""

import json
import os
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pocketrows_core.fields import Json
from pocketrows_core.saves import changes, statistics
from pocketrows_core.saves.changes import Save, Score

#: The keypad takes ten. A longer one can only come from an edited file, and is cut to this.
LONGEST_NAME = 100
_LARGEST_INTEGER = 2**63 - 1


def parsed(text: str | None) -> Json:
    """None for what is not JSON, so that one bad value costs only itself."""
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None


def written(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def new_mark() -> int:
    """A number that no other score or folder has."""
    return int.from_bytes(os.urandom(8)) >> 1


class StoredScore(NamedTuple):
    #: What it is known by in every copy, whatever its name or row.
    mark: int
    #: Of equal scores, the one with the lower row ranks first.
    row: int
    table: str
    name: str
    points: int
    aided: bool
    record: str | None
    #: Whether its checksum vouches for it. The first release wrote none.
    sealed: bool = True

    def shown(self, serial: int) -> Score:
        return Score(serial, self.table, self.name, self.points, self.aided)


class StoredSave(NamedTuple):
    header: str
    snapshot: str
    aided: bool
    #: The log's entries, each followed by a comma. None if the moves that led here are not known.
    log: str | None

    def shown(self) -> Save:
        return Save(parsed(self.header), parsed(self.snapshot), self.aided)

    def record(self) -> Json:
        if self.log is None:
            return None
        try:
            return {**parsed(self.header), "moves": changes.moves_in(parsed(f"[{self.log[:-1]}]"))}
        except (TypeError, LookupError):
            return None


class Counted(NamedTuple):
    """A change to statistics, as a difference, since the stored figures may be ahead of the console's."""

    key: str
    before: Json
    after: Json


#: Here a score's serial is its mark.
Edit = changes.Change | Counted


def _storable(name: str) -> str:
    """SQLite takes no lone surrogate."""
    return name[:LONGEST_NAME].encode(errors="replace").decode()


def _entries(log: list[Json]) -> str:
    return written(log)[1:-1] + "," if log else ""


@dataclass
class Contents:
    saves: dict[str, StoredSave] = field(default_factory=dict)
    #: By mark.
    scores: dict[int, StoredScore] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
    #: The marks of the scores that were cleared, or pushed off their lists.
    dropped: frozenset[int] = frozenset()
    #: The mark of the folder that wrote it, or 0 if that is not known.
    folder: int = 0
    #: Rises with each backup, so that it tells which of a folder's copies is the later.
    generation: int = 0

    @property
    def empty(self) -> bool:
        return not (self.saves or self.scores or self.settings or self.dropped)

    def copy(self) -> "Contents":
        return replace(self, saves=dict(self.saves), scores=dict(self.scores), settings=dict(self.settings))

    def sealed(self) -> "Contents":
        """As it reads once it has been written."""
        return replace(
            self, scores={mark: score._replace(sealed=True) for mark, score in self.scores.items()}
        )

    def scores_in_order(self) -> list[StoredScore]:
        return sorted(self.scores.values(), key=lambda score: score.row)

    def drop(self, marks: list[int]) -> None:
        self.dropped = self.dropped.union(marks)
        for mark in marks:
            self.scores.pop(mark, None)

    def after(self, edits: list[Edit]) -> "Contents":
        edited = self.copy()
        for edit in edits:
            edited._make(edit)
        return edited

    def _make(self, edit: Edit) -> None:
        match edit:
            case changes.GameBegun(game, save, log):
                moves = None if log is None else _entries(log)
                self.saves[game] = StoredSave(written(save.header), written(save.snapshot), save.aided, moves)
            case changes.GamePlayed(game, save, log):
                earlier = self._played(game, log) or StoredSave(written(save.header), "", False, None)
                self.saves[game] = earlier._replace(snapshot=written(save.snapshot), aided=save.aided)
            case changes.GameEnded(game, log, score):
                ended = self._played(game, log)
                self.saves.pop(game, None)
                if score is not None:
                    self._add(score, ended.record() if ended else None)
            case changes.ScoreNamed(mark, name) if mark in self.scores:
                self.scores[mark] = self.scores[mark]._replace(name=_storable(name))
            case changes.ScoresDropped(marks):
                self.drop(marks)
            case changes.SettingChanged(key, value):
                self.settings[key] = written(value)
            case Counted(key, before, after):
                self.settings[key] = written(
                    statistics.moved_on(parsed(self.settings.get(key)), before, after)
                )

    def _played(self, game: str, log: list[Json]) -> StoredSave | None:
        save = self.saves.get(game)
        if save is None or save.log is None:
            return save
        return save._replace(log=save.log + _entries(log))

    def _add(self, score: Score, record: Json) -> None:
        mark, row = score.serial, max((other.row for other in self.scores.values()), default=0) + 1
        name, points = _storable(score.name), min(score.points, _LARGEST_INTEGER)
        text = None if record is None else written(record)
        self.scores[mark] = StoredScore(mark, row, score.table, name, points, score.aided, text)
