"""A data folder in use: its lock, its open database and its backup. Every call here may wait for the card."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pocketrows_core.saves import changes, statistics
from pocketrows_device.storage import copies, database, folder
from pocketrows_device.storage.contents import Contents, Edit, parsed, written
from pocketrows_device.storage.copies import Copy
from pocketrows_device.storage.recovery import choosing, repair, survey

#: A game in progress reaches the backup at least this often, counted in commits.
COMMITS_PER_BACKUP = 500
_ABOUT_SCORES = (changes.GameEnded, changes.ScoreNamed, changes.ScoresDropped)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


class Writer:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self._path, self._tell = path, tell
        #: What was last read or committed. It is replaced, never changed, so any thread may read it.
        self.contents = Contents()
        self._lock: sqlite3.Connection | None = None
        self._lock_identity: tuple[int, int] | None = None
        self._connection: sqlite3.Connection | None = None
        self._identities: list[tuple[int, int] | None] = []
        #: The settings when the database was first opened. None until then.
        self._first_settings: dict[str, str] | None = None
        self._commits_to_backup = 0
        self._backup_is_behind = False

    def start(self) -> None:
        """If this raises, `contents` is still the best that can be read."""
        try:
            self._take_lock()
        finally:
            found = survey.of_folder(self._path)
            self.contents = choosing.best_of(found.copies)
        self._connect(found, self.contents)

    def is_ready(self) -> bool:
        """Writes to a file that was deleted or replaced would succeed, and be lost."""
        return self._connection is not None and self._identities == self._present_identities()

    def reopen(self) -> None:
        """Joins what is remembered with whatever the folder now holds."""
        self.disconnect()
        self._take_lock()
        found, remembered = survey.of_folder(self._path), self.contents
        if self._first_settings is None:
            best = choosing.best_of([*found.copies, Copy(self._path, remembered)])
        else:
            ahead = replace(remembered, generation=remembered.generation + 1)
            best = choosing.best_of([Copy(self._path, ahead, own=True), *found.copies])
            if choosing.is_foreign(found.database, remembered):
                best.settings |= self._statistics_added_to(found.database.contents, self._first_settings)
        # The moves that are still to be written follow on from the console's own saves.
        best.saves |= remembered.saves
        self._connect(found, best)

    def _statistics_added_to(self, other: Contents, first: dict[str, str]) -> dict[str, str]:
        """The real folder may have been mounted over an empty one, in which these games were counted."""
        return {
            key: written(statistics.moved_on(parsed(other.settings[key]), None, parsed(figures)))
            for key, figures in self.contents.settings.items()
            if statistics.is_key(key) and key in other.settings and key not in first
        }

    def _take_lock(self) -> None:
        if self._lock is None or self._lock_identity != _identity(self._path / folder.LOCK):
            self.close()
            self._lock = folder.lock(self._path)
            self._lock_identity = _identity(self._path / folder.LOCK)

    def _connect(self, found: survey.Survey, best: Contents) -> None:
        self.contents = repair.carry_out(found, best, repair.needed(found, best), self._tell)
        if self._first_settings is None:
            self._first_settings = self.contents.settings
        self._connection = database.connect(self._path / folder.DATABASE, "mode=rw")
        database.prepare(self._connection)
        self._identities = self._present_identities()

    def _present_identities(self) -> list[tuple[int, int] | None]:
        path = copies.real(self._path / folder.DATABASE)
        return [_identity(path), _identity(Path(f"{path}-wal")), _identity(self._path / folder.LOCK)]

    def wants_backup(self, edits: list[Edit], *, last: bool) -> bool:
        if last:
            has_gone = not self.contents.empty and not (self._path / folder.BACKUP).exists()
            return bool(edits) or self._backup_is_behind or has_gone
        is_due = self._commits_to_backup <= 0 or any(isinstance(edit, _ABOUT_SCORES) for edit in edits)
        return bool(edits) and is_due

    def commit(self, edits: list[Edit], *, before_backup: bool) -> Contents:
        """Returns what the caller must then make `contents`."""
        assert self._connection is not None
        new = self.contents.after(edits)
        if before_backup:
            new.generation += 1
        self._connection.execute("BEGIN IMMEDIATE")
        database.apply(self._connection, self.contents, new)
        if before_backup:
            database.join_logs(self._connection, new)
        self._connection.execute("COMMIT")
        self._commits_to_backup -= 1
        self._backup_is_behind = True
        return new

    def back_up(self) -> bool:
        """False if the old backup is damaged or holds a score that is lacking, which `reopen` sees to."""
        self._commits_to_backup = COMMITS_PER_BACKUP
        old = copies.read(self._path / folder.BACKUP, own=True)
        if not choosing.may_go(old, self.contents):
            return False
        # A card too full for a backup can still take moves.
        with suppress(OSError, sqlite3.Error):
            choosing.replace(old, self.contents)
            self._backup_is_behind = False
        return True

    def disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(sqlite3.Error):
                connection.close()

    def close(self) -> None:
        self.disconnect()
        lock, self._lock = self._lock, None
        if lock is not None:
            lock.close()
