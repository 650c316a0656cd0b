"""The database's tables, and writing to them."""

import sqlite3
import zlib
from pathlib import Path
from typing import Any

from pocketrows_device.storage.contents import Contents, StoredSave, StoredScore

VERSION = 1
TABLES = """
CREATE TABLE saves (
    game TEXT PRIMARY KEY, header TEXT NOT NULL, snapshot TEXT NOT NULL, aided INTEGER NOT NULL,
    whole_log INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE logs (
    game TEXT NOT NULL, batch INTEGER NOT NULL, entries TEXT NOT NULL, PRIMARY KEY (game, batch)
) WITHOUT ROWID;
CREATE TABLE scores (
    id INTEGER PRIMARY KEY, list TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL,
    aided INTEGER NOT NULL, record TEXT
);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
"""
#: What tells copies apart. The first release has none of it, and can use a file that has.
LEDGER = """
CREATE TABLE origin (folder INTEGER NOT NULL, generation INTEGER NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE seals (id INTEGER PRIMARY KEY, mark INTEGER NOT NULL, checksum INTEGER);
CREATE TABLE dropped (mark INTEGER PRIMARY KEY);
"""
#: They keep that release's changes from looking like damage.
TRIGGERS = """
CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN DELETE FROM seals WHERE id = old.id; END;
CREATE TRIGGER score_edited AFTER UPDATE ON scores
    BEGIN UPDATE seals SET checksum = NULL WHERE id = old.id; END;
"""
_FAULTS_OF_THE_FILE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
)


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
    return isinstance(error, sqlite3.DatabaseError) and code in _FAULTS_OF_THE_FILE


def connect(path: Path, options: str = "") -> sqlite3.Connection:
    # As a URI, a name that is not UTF-8 reaches SQLite whole.
    address = f"{path.absolute().as_uri()}?{options}"
    connection = sqlite3.connect(
        address, uri=True, isolation_level=None, timeout=1, check_same_thread=False, factory=_Connection
    )
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def prepare(connection: sqlite3.Connection) -> None:
    """For the database that play writes to."""
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA cache_size = -256")
    # The first read makes the log.
    connection.execute("PRAGMA user_version")


def create(connection: sqlite3.Connection, contents: Contents) -> None:
    """Fills an empty file, which is of no use until this returns."""
    connection.execute("PRAGMA journal_mode = OFF")
    # The ledger comes first, so that a file cut short keeps it for as long as it keeps any score.
    connection.executescript(f"BEGIN; {LEDGER} {TABLES} {TRIGGERS} PRAGMA user_version = {VERSION};")
    apply(connection, Contents(), contents)
    connection.execute("COMMIT")


def checksum(*values: object) -> int:
    return zlib.crc32("\0".join(map(str, values)).encode())


def seal(score: StoredScore) -> int:
    return checksum(score.mark, score.table, score.name, score.points, score.aided, score.record)


def apply(connection: sqlite3.Connection, old: Contents, new: Contents) -> None:
    """Writes what differs, in a transaction that the caller has begun."""
    for game in sorted(old.saves.keys() | new.saves.keys()):
        if old.saves.get(game) != new.saves.get(game):
            _write_save(connection, game, old.saves.get(game), new.saves.get(game))
    for mark, score in old.scores.items():
        if new.scores.get(mark) != score:
            connection.execute("DELETE FROM scores WHERE id = ?", (score.row,))
    for mark, score in new.scores.items():
        if old.scores.get(mark) != score:
            values = score.row, score.table, score.name, score.points, score.aided, score.record
            connection.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)", values)
            connection.execute("REPLACE INTO seals VALUES (?, ?, ?)", (score.row, mark, seal(score)))
    if new.dropped is not old.dropped:
        for mark in sorted(new.dropped - old.dropped):
            connection.execute("REPLACE INTO dropped VALUES (?)", (mark,))
    for key, value in new.settings.items():
        if old.settings.get(key) != value:
            connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, value))
    if (origin := (new.folder, new.generation)) != (old.folder, old.generation):
        connection.execute("DELETE FROM origin")
        connection.execute("INSERT INTO origin VALUES (?, ?, ?)", (*origin, checksum(*origin)))


def join_logs(connection: sqlite3.Connection, contents: Contents) -> None:
    """Makes one row of each game's many, so that a long game is read as quickly as a short one."""
    for (game,) in connection.execute("SELECT game FROM logs GROUP BY game HAVING count(*) > 1").fetchall():
        _write_save(connection, game, None, contents.saves.get(game))


def _write_save(
    connection: sqlite3.Connection, game: str, old: StoredSave | None, new: StoredSave | None
) -> None:
    stored, log = (old and old.log) or "", (new and new.log) or ""
    if not stored or not log.startswith(stored):
        connection.execute("DELETE FROM logs WHERE game = ?", (game,))
        stored = ""
    if added := log[len(stored) : -1]:
        connection.execute(
            "INSERT INTO logs SELECT ?1, coalesce(max(batch), 0) + 1, ?2 FROM logs WHERE game = ?1",
            (game, f"[{added}]"),
        )
    if new is None:
        connection.execute("DELETE FROM saves WHERE game = ?", (game,))
    else:
        values = game, new.header, new.snapshot, new.aided, new.log is not None
        connection.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?)", values)
