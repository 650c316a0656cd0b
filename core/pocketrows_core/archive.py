"""Saves, high scores and settings. They are read from memory, and each change goes to a store."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pocketrows_core.fields import Json, JsonObject

TABLE_LENGTH = 10


class Save(NamedTuple):
    #: The game's record without its moves.
    header: JsonObject
    snapshot: Json


class Score(NamedTuple):
    serial: int
    table: str
    name: str
    points: int


class GameBegun(NamedTuple):
    game: str
    save: Save
    moves: list[Json]


class MovesMade(NamedTuple):
    game: str
    snapshot: Json
    moves: list[Json]


class GameEnded(NamedTuple):
    """One change, so that no power cut can fall between losing the save and keeping the score."""

    game: str
    moves: list[Json]
    score: Score | None


class ScoreNamed(NamedTuple):
    serial: int
    name: str


class ScoresDropped(NamedTuple):
    serials: list[int]


class SettingChanged(NamedTuple):
    key: str
    value: Json


Change = GameBegun | MovesMade | GameEnded | ScoreNamed | ScoresDropped | SettingChanged


@dataclass
class Archive:
    #: Takes each change, in order, and must not block.
    store: Callable[[Change], None] = lambda change: None
    saves: dict[str, Save] = field(default_factory=dict)
    scores: list[Score] = field(default_factory=list)
    settings: dict[str, Json] = field(default_factory=dict)

    def begin(self, game: str, save: Save, moves: list[Json]) -> None:
        self.saves[game] = save
        self.store(GameBegun(game, save, moves))

    def add_moves(self, game: str, snapshot: Json, moves: list[Json]) -> None:
        self.saves[game] = self.saves[game]._replace(snapshot=snapshot)
        self.store(MovesMade(game, snapshot, moves))

    def end(self, game: str, moves: list[Json], table: str | None, name: str, points: int) -> Score | None:
        """Closes the save. Answers with the high score that it made, if any."""
        del self.saves[game]
        if table is None or not self._qualifies(table, points):
            self.store(GameEnded(game, moves, None))
            return None
        score = Score(max((score.serial for score in self.scores), default=0) + 1, table, name, points)
        self.scores.append(score)
        self.store(GameEnded(game, moves, score))
        self.drop_scores(self.table(table)[TABLE_LENGTH:])
        return score

    def _qualifies(self, table: str, points: int) -> bool:
        return points > 0 and sum(score.points >= points for score in self.table(table)) < TABLE_LENGTH

    def table(self, table: str) -> list[Score]:
        """Best first; of equal scores, the older."""
        scores = (score for score in self.scores if score.table == table)
        return sorted(scores, key=lambda score: (-score.points, score.serial))

    def best(self, table: str | None) -> int:
        return max((score.points for score in self.scores if score.table == table), default=0)

    def name_score(self, serial: int, name: str) -> None:
        self.scores = [
            score._replace(name=name) if score.serial == serial else score for score in self.scores
        ]
        self.store(ScoreNamed(serial, name))

    def drop_scores(self, dropped: list[Score]) -> None:
        if dropped:
            self.scores = [score for score in self.scores if score not in dropped]
            self.store(ScoresDropped([score.serial for score in dropped]))

    def remember(self, key: str, value: Json) -> None:
        self.settings[key] = value
        self.store(SettingChanged(key, value))

    @property
    def last_name(self) -> str:
        name = self.settings.get("name")
        return name if isinstance(name, str) else ""
