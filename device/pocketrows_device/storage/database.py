"""The database's tables: reading them at start, and making each change."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pocketrows_core import changes
from pocketrows_core.changes import Change, Save, Score
from pocketrows_core.fields import Json

VERSION = 1
_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS saves (
    game TEXT PRIMARY KEY, header TEXT NOT NULL, snapshot TEXT NOT NULL, aided INTEGER NOT NULL,
    whole_log INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS logs (
    game TEXT NOT NULL, batch INTEGER NOT NULL, entries TEXT NOT NULL, PRIMARY KEY (game, batch)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY, list TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL,
    aided INTEGER NOT NULL, record TEXT
);
CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""
_TABLE_NAMES = ("saves", "logs", "scores", "settings")
_LARGEST_INTEGER = 2**63 - 1


class NewerData(Exception):
    pass


class Contents(NamedTuple):
    saves: dict[str, Save]
    scores: list[Score]
    settings: dict[str, Json]


class _Connection(sqlite3.Connection):
    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        try:
            return super().execute(sql, parameters)
        except UnicodeDecodeError:
            # SQLite's complaint quotes the damaged bytes, and Python then fails to decode it.
            raise sqlite3.DatabaseError("the tables' definitions are damaged") from None


def is_damage(error: BaseException) -> bool:
    """Whether the file is at fault, as against the disk or its permissions."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    faults = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
    return isinstance(error, sqlite3.DatabaseError) and code in faults


def connect(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    return _connect(path, "?mode=ro" if read_only else "")


def connect_frozen(path: Path) -> sqlite3.Connection:
    """Reads the one file as it stands, with no lock and no scratch file beside it."""
    return _connect(path, "?mode=ro&immutable=1")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    address = path.absolute().as_uri() + options
    connection = sqlite3.connect(
        address, uri=True, isolation_level=None, timeout=1, check_same_thread=False, factory=_Connection
    )
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > VERSION:
        raise NewerData
    return found


def prepare(connection: sqlite3.Connection) -> None:
    found = version(connection)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA cache_size = -256")
    if found < VERSION:
        connection.executescript(_TABLES)


def _columns(connection: sqlite3.Connection) -> list[object]:
    return [connection.execute(f"PRAGMA table_info({table})").fetchall() for table in _TABLE_NAMES]


@cache
def _right_columns() -> list[object]:
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(_TABLES)
        return _columns(blank)


def check(connection: sqlite3.Connection, *, skip_logs: bool = False) -> None:
    # A changed letter in a definition leaves a sound database, which some later write would not fit.
    if version(connection) == VERSION and _columns(connection) != _right_columns():
        raise sqlite3.DatabaseError("the tables are not those of Pocketrows")
    for part in ("saves", "scores", "settings") if skip_logs else ("1",):
        verdict = connection.execute(f"PRAGMA quick_check({part})").fetchone()[0]
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)


def _parsed(text: Any) -> Json:
    """One bad value costs only itself."""
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return None


def _written(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def _text(name: str) -> str:
    """SQLite takes no lone surrogate."""
    return name.encode(errors="replace").decode()


def load(connection: sqlite3.Connection) -> Contents:
    if version(connection) < 1:
        return Contents({}, [], {})
    saves = connection.execute("SELECT game, header, snapshot, aided FROM saves")
    scores = connection.execute(
        "SELECT id, list, name, points, aided FROM scores WHERE typeof(points) = 'integer'"
    )
    return Contents(
        {
            game: Save(_parsed(header), _parsed(snapshot), bool(aided))
            for game, header, snapshot, aided in saves
        },
        [
            Score(row, str(table), str(name), points, bool(aided))
            for row, table, name, points, aided in scores
        ],
        {key: _parsed(value) for key, value in connection.execute("SELECT key, value FROM settings")},
    )


def saved_record(connection: sqlite3.Connection, game: str) -> Json:
    row = connection.execute("SELECT header FROM saves WHERE game = ? AND whole_log", (game,)).fetchone()
    batches = connection.execute("SELECT entries FROM logs WHERE game = ? ORDER BY batch", (game,))
    try:
        return {
            **_parsed(row[0]),
            "moves": changes.moves_in([entry for (text,) in batches for entry in _parsed(text)]),
        }
    except (TypeError, LookupError):
        return None


def score_record(connection: sqlite3.Connection, row: int | None) -> Json:
    found = connection.execute("SELECT record FROM scores WHERE id = ?", (row,)).fetchone()
    return _parsed(found[0]) if found else None


def _add_to_log(connection: sqlite3.Connection, game: str, log: list[Json]) -> None:
    if log:
        connection.execute(
            "INSERT INTO logs SELECT ?1, coalesce(max(batch), 0) + 1, ?2 FROM logs WHERE game = ?1",
            (game, _written(log)),
        )


def _put_save(connection: sqlite3.Connection, game: str, save: Save, whole_log: bool) -> None:
    connection.execute(
        "INSERT INTO saves VALUES (?, ?, ?, ?, ?) ON CONFLICT (game) "
        "DO UPDATE SET snapshot = excluded.snapshot, aided = excluded.aided",
        (game, _written(save.header), _written(save.snapshot), save.aided, whole_log),
    )


def _drop_save(connection: sqlite3.Connection, game: str) -> None:
    connection.execute("DELETE FROM saves WHERE game = ?", (game,))
    connection.execute("DELETE FROM logs WHERE game = ?", (game,))


def add_score(connection: sqlite3.Connection, score: Score, record: Json) -> int:
    values = (
        score.table,
        _text(score.name),
        min(score.points, _LARGEST_INTEGER),
        score.aided,
        record and _written(record),
    )
    return connection.execute("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?)", values).lastrowid or 0


def apply(connection: sqlite3.Connection, batch: Iterable[Change], rows: dict[int, int]) -> None:
    """`rows` maps the console's score serials to the table's ids, and is kept up to date."""
    for change in batch:
        match change:
            case changes.GameBegun(game, save, log):
                _drop_save(connection, game)
                _put_save(connection, game, save, log is not None)
                _add_to_log(connection, game, log or [])
            case changes.GamePlayed(game, save, log):
                _put_save(connection, game, save, False)
                _add_to_log(connection, game, log)
            case changes.GameEnded(game, log, score):
                if score is not None and score.serial not in rows:
                    _add_to_log(connection, game, log)
                    rows[score.serial] = add_score(connection, score, saved_record(connection, game))
                _drop_save(connection, game)
            case changes.ScoreNamed(serial, name):
                connection.execute("UPDATE scores SET name = ? WHERE id = ?", (_text(name), rows.get(serial)))
            case changes.ScoresDropped(serials):
                connection.executemany(
                    "DELETE FROM scores WHERE id = ?", [(rows.pop(serial, None),) for serial in serials]
                )
            case changes.SettingChanged(key, value):
                connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, _written(value)))


def overwrite(connection: sqlite3.Connection, contents: Contents, rows: dict[int, int]) -> None:
    """Brings a restored backup up to what the console remembers, with the records that it has."""
    kept = {score[1:]: score.serial for score in load(connection).scores}
    records = {score.serial: score_record(connection, kept.get(score[1:])) for score in contents.scores}
    for table in ("saves", "logs", "scores"):
        connection.execute(f"DELETE FROM {table}")
    rows.clear()
    rows.update(
        {score.serial: add_score(connection, score, records[score.serial]) for score in contents.scores}
    )
    apply(connection, (changes.GameBegun(game, save, None) for game, save in contents.saves.items()), rows)
    apply(connection, (changes.SettingChanged(key, value) for key, value in contents.settings.items()), rows)
