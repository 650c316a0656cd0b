"""The files of the data folder: the lock, the backup, and what is done with a damaged database."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from pocketrows_device.storage import database
from pocketrows_device.storage.database import Contents

DATABASE, BACKUP, LOCK = "pocketrows.db", "backup.db", "lock"
_COMPANIONS = ("-wal", "-shm", "-journal")
_WRITE_VERSION_AT = 18


class InUse(Exception):
    pass


def default() -> Path:
    if named := os.environ.get("POCKETROWS_DATA"):
        return Path(named)
    import platformdirs

    return platformdirs.user_data_path("pocketrows", appauthor=False)


def lock(folder: Path) -> sqlite3.Connection:
    """Held until it is closed or the process dies. SQLite's own locking works on every system."""
    path = folder / LOCK
    # The file only carries the lock, so whatever a bad card has put in it can go.
    if path.is_file() and path.stat().st_size:
        os.truncate(path, 0)
    connection = database.connect(path)
    try:
        connection.execute("PRAGMA busy_timeout = 200")
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        connection.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InUse from None
        raise
    return connection


def _check_header(path: Path) -> None:
    """SQLite takes a damaged write version to mean that the file may only be read."""
    with path.open("rb") as file:
        if file.read(_WRITE_VERSION_AT + 1)[_WRITE_VERSION_AT:] > b"\2":
            raise sqlite3.DatabaseError("the header is damaged")


def read(path: Path, *, skip_logs: bool = False) -> Contents:
    """Changes nothing on the disk, and so works in a folder that is full or read-only."""
    try:
        with closing(database.connect(path, read_only=True)) as connection:
            contents = database.load(connection)
            database.check(connection, skip_logs=skip_logs)
        _check_header(path)
        return contents
    except sqlite3.Error as error:
        if database.is_damage(error):
            raise
    # Reading a write-ahead log needs a scratch file beside it, which a copy elsewhere can have.
    import shutil
    import tempfile

    with suppress(OSError), tempfile.TemporaryDirectory() as scratch:
        for suffix in ("", "-wal", "-journal"):
            if Path(f"{path}{suffix}").exists():
                shutil.copyfile(f"{path}{suffix}", Path(scratch, f"copy{suffix}"))
        with closing(database.connect(Path(scratch, "copy"))) as connection:
            return database.load(connection)
    with closing(database.connect_frozen(path)) as connection:
        return database.load(connection)


def _sync(path: Path) -> None:
    # Windows cannot open a folder, and has no need to.
    with suppress(PermissionError):
        file = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(file)
        finally:
            os.close(file)


def copy(source: sqlite3.Connection, target: Path) -> None:
    """The target is the old copy or the new one, whenever the power goes."""
    draft = target.with_name(target.name + ".new")
    for suffix in ("", *_COMPANIONS):
        Path(f"{draft}{suffix}").unlink(missing_ok=True)
    try:
        source.execute("VACUUM INTO ?", (str(draft),))
        _sync(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    _sync(target.parent)


def set_aside(path: Path) -> Path:
    aside = next(
        other for n in count(1) if not (other := path.with_name(f"{path.stem}.damaged-{n}.db")).exists()
    )
    # The log goes first: left behind by a power cut, it would be played into the restored database.
    for suffix in (*_COMPANIONS, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def restore(folder: Path) -> bool:
    """Puts the backup where the database was. False if there is no good one."""
    backup = folder / BACKUP
    if not backup.exists():
        return False
    try:
        read(backup)
    except sqlite3.Error as error:
        if not database.is_damage(error):
            raise
        set_aside(backup)
        return False
    with closing(database.connect(backup, read_only=True)) as connection:
        copy(connection, folder / DATABASE)
    return True
