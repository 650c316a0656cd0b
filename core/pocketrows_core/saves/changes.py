"""What is kept between starts, and the changes that a store is asked to make to it."""

from typing import NamedTuple, Protocol

from pocketrows_core.fields import Json, JsonObject


class Save(NamedTuple):
    #: The game's record without its moves.
    header: JsonObject
    snapshot: Json
    #: Whether undo, a hint or a preview has been used in it.
    aided: bool = False


class Score(NamedTuple):
    serial: int
    table: str
    name: str
    points: int
    aided: bool = False


class GameBegun(NamedTuple):
    key: str
    save: Save
    #: None if the moves that led here are not known.
    log: list[Json] | None


class GamePlayed(NamedTuple):
    key: str
    save: Save
    log: list[Json]


class GameEnded(NamedTuple):
    """One change, so that no power cut can fall between losing the save and keeping the score."""

    key: str
    log: list[Json]
    score: Score | None


class ScoreNamed(NamedTuple):
    serial: int
    name: str


class ScoresDropped(NamedTuple):
    serials: list[int]


class SettingChanged(NamedTuple):
    key: str
    value: Json


Change = GameBegun | GamePlayed | GameEnded | ScoreNamed | ScoresDropped | SettingChanged


def taken_back(count: int) -> Json:
    """A log is only ever added to, so an undo is an entry in it."""
    return {"undo": count}


def moves_in(log: list[Json]) -> list[Json]:
    moves: list[Json] = []
    for entry in log:
        if isinstance(entry, dict) and entry.keys() == {"undo"}:
            del moves[len(moves) - entry["undo"] :]
        else:
            moves.append(entry)
    return moves


class Store(Protocol):
    def write(self, change: Change) -> None:
        """Takes each change, in order, without blocking."""

    def saved_record(self, key: str) -> Json:
        """The record of the game in progress, or None if it cannot be had. Like the next, it never blocks."""

    def score_record(self, serial: int) -> Json:
        """The record of a high-score game, or None."""


class MemoryStore:
    """Keeps nothing past the end of the process."""

    def __init__(self) -> None:
        self._logs: dict[str, tuple[JsonObject, list[Json]]] = {}
        self._records: dict[int, Json] = {}

    def write(self, change: Change) -> None:
        match change:
            case GameBegun(key, save, log):
                self._logs.pop(key, None)
                if log is not None:
                    self._logs[key] = save.header, list(log)
            case GamePlayed(key, _, log) if key in self._logs:
                self._logs[key][1].extend(log)
            case GameEnded(key, log, score) if key in self._logs:
                self._logs[key][1].extend(log)
                if score is not None:
                    self._records[score.serial] = self.saved_record(key)
                del self._logs[key]
            case ScoresDropped(serials):
                self._records = {
                    serial: kept for serial, kept in self._records.items() if serial not in serials
                }

    def saved_record(self, key: str) -> Json:
        if key not in self._logs:
            return None
        header, log = self._logs[key]
        return {**header, "moves": moves_in(log)}

    def score_record(self, serial: int) -> Json:
        return self._records.get(serial)
