"""Writes the console's changes on a thread of its own, so that a slow card never delays a frame.

A change that cannot be written is kept and tried again, and `trouble` says why meanwhile.
"""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pocketrows_core import changes
from pocketrows_core.archive import Archive
from pocketrows_core.changes import Change
from pocketrows_core.fields import Json
from pocketrows_device.errors import reason
from pocketrows_device.storage import database, folder
from pocketrows_device.storage.database import Contents, NewerData

RETRY_SECONDS = 5.0
#: A game in progress reaches the backup at least this often, counted in commits.
COMMITS_PER_BACKUP = 500
#: In a larger file the move logs are left to the check before each backup, so a long game resumes as fast.
_CHECKED_AT_START = 64 * 1024
_FAILURES = (OSError, sqlite3.Error, NewerData, folder.InUse)


def _joined(earlier: Change, later: Change) -> Change | None:
    """Two changes as one, where they can be. It keeps the backlog small while nothing can be written."""
    if (
        isinstance(earlier, changes.GamePlayed)
        and isinstance(later, changes.GamePlayed)
        and earlier.game == later.game
    ):
        return later._replace(log=earlier.log + later.log)
    return None


class DiskStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: Why nothing is being saved, while that is so.
        self.trouble: str | None = None
        #: What was done about a damaged database, for the player to read.
        self.repairs: list[str] = []
        #: Called from the writer's thread when `trouble` changes.
        self.on_change: Callable[[], None] = lambda: None
        self._lock: sqlite3.Connection | None = None
        self._connection: sqlite3.Connection | None = None
        self._given_up = False
        self._must_overwrite = False
        self._commits_to_backup = 0
        self._pending: list[Change] = []
        self._closing = False
        self._wake = threading.Condition()
        #: Held while the database is in use.
        self._working = threading.Lock()
        contents = self._load()
        self._rows = {score.serial: score.serial for score in contents.scores}
        self.archive = Archive(self, *contents)
        self._thread = threading.Thread(target=self._run, name="saving", daemon=True)
        self._thread.start()

    def _load(self) -> Contents:
        try:
            self._open(at_start=True)
        except _FAILURES as error:
            self._note(error)
        for name in (folder.DATABASE, folder.BACKUP):
            try:
                if self._connection is not None:
                    return database.load(self._connection)
                if (self.path / name).exists():
                    return folder.read(self.path / name)
            except NewerData:
                break
            except _FAILURES:
                self._disconnect()
        return Contents({}, [], {})

    def _open(self, *, at_start: bool = False) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or folder.lock(self.path)
        path = self.path / folder.DATABASE
        try:
            if path.exists() and (size := path.stat().st_size):
                folder.read(path, skip_logs=at_start and size > _CHECKED_AT_START)
            elif (self.path / folder.BACKUP).exists():
                self._replace_database()
        except sqlite3.Error as error:
            if not database.is_damage(error):
                raise
            self._replace_database()
        self._connection = database.connect(path)
        database.prepare(self._connection)

    def _replace_database(self) -> None:
        self._disconnect()
        aside = folder.set_aside(self.path / folder.DATABASE)
        cure = "A backup has taken their place." if folder.restore(self.path) else "There was no backup."
        kept = f" Old file: {aside.name}" if aside.exists() else ""
        self.repairs.append(f"The saves were damaged. {cure}{kept}")

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(sqlite3.Error):
                connection.close()

    def _note(self, error: BaseException | None) -> None:
        trouble: str | None
        if isinstance(error, NewerData):
            trouble = f"the saves in {self.path} are from a newer Pocketrows, and are left untouched"
        elif isinstance(error, folder.InUse):
            trouble = f"another Pocketrows is using {self.path}"
        else:
            trouble = None if error is None else f"cannot write to {self.path} ({reason(error)})"
        # What this copy remembers is stale once another has written, so it never takes over.
        self._given_up |= isinstance(error, NewerData | folder.InUse)
        if error is not None:
            self._disconnect()
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_change()

    def write(self, change: Change) -> None:
        with self._wake:
            if self._given_up:
                return
            joined = _joined(self._pending[-1], change) if self._pending else None
            self._pending[len(self._pending) - (joined is not None) :] = [joined or change]
            self._wake.notify()

    def _run(self) -> None:
        while not self._given_up:
            with self._wake:
                if self.trouble:
                    self._wake.wait_for(lambda: self._closing, RETRY_SECONDS)
                else:
                    self._wake.wait_for(lambda: self._closing or self._pending)
                if self._closing:
                    return
            self.flush()

    def flush(self) -> None:
        """One attempt to write all that has gathered."""
        with self._working:
            if self._given_up:
                return
            with self._wake:
                batch, self._pending = self._pending, []
            try:
                self._commit(batch)
            except _FAILURES as error:
                with self._wake:
                    self._pending[:0] = batch
                self._note(error)
            else:
                self._note(None)
                self._back_up(batch)

    def _let_go(self) -> None:
        self._disconnect()
        lock, self._lock = self._lock, None
        if lock is not None:
            lock.close()

    def _commit(self, batch: list[Change]) -> None:
        # Writes to a file that was deleted would succeed, and be lost.
        if self._connection is not None and not (self.path / folder.DATABASE).exists():
            self._let_go()
            self._must_overwrite = True
        if self._connection is None:
            repairs = len(self.repairs)
            try:
                self._open()
            finally:
                self._must_overwrite |= len(self.repairs) > repairs
        connection, rows = self._connection, dict(self._rows)
        assert connection is not None
        connection.execute("BEGIN IMMEDIATE")
        if self._must_overwrite:
            with self._wake:
                archive = self.archive
                remembered = Contents(dict(archive.saves), list(archive.scores), dict(archive.settings))
                self._pending.clear()
            database.overwrite(connection, remembered, rows)
        else:
            database.apply(connection, batch, rows)
        connection.execute("COMMIT")
        self._rows, self._must_overwrite = rows, False

    def _back_up(self, batch: list[Change]) -> None:
        self._commits_to_backup -= 1
        scores_changed = any(
            isinstance(change, changes.GameEnded | changes.ScoreNamed | changes.ScoresDropped)
            for change in batch
        )
        if self._connection is not None and batch and (scores_changed or self._commits_to_backup <= 0):
            self._commits_to_backup = COMMITS_PER_BACKUP
            self._copy_to_backup(self._connection)

    def _copy_to_backup(self, connection: sqlite3.Connection) -> None:
        try:
            database.check(connection)
            folder.copy(connection, self.path / folder.BACKUP)
        except (OSError, sqlite3.Error) as error:
            # Damage is mended as the next commit reopens the file. A full card can still take moves.
            if database.is_damage(error):
                self._disconnect()

    def _ask(self, question: Callable[[sqlite3.Connection], Json]) -> Json:
        self.flush()
        with self._working, suppress(sqlite3.Error):
            return None if self._connection is None else question(self._connection)
        return None

    def saved_record(self, game: str) -> Json:
        return self._ask(lambda connection: database.saved_record(connection, game))

    def score_record(self, serial: int) -> Json:
        return self._ask(lambda connection: database.score_record(connection, self._rows.get(serial)))

    def close(self) -> None:
        with self._wake:
            self._closing = True
            self._wake.notify()
        self._thread.join()
        if self._pending:
            self._commits_to_backup = 0
            self.flush()
        elif self._connection is not None and 0 < self._commits_to_backup < COMMITS_PER_BACKUP:
            self._copy_to_backup(self._connection)
        self._let_go()
