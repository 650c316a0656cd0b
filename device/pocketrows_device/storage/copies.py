"""One file of saves: reading it with no change to the disk, and putting a checked one in its place."""

import errno
import os
import sqlite3
import stat
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from pocketrows_device.storage import database, salvage
from pocketrows_device.storage.contents import Contents, new_mark
from pocketrows_device.storage.salvage import NewerData, Salvaged

#: For a file from elsewhere. A folder's own are read whatever their size.
MOST_BYTES = 64 * 1024 * 1024
LOGS = ("-wal", "-journal")
COMPANIONS = (*LOGS, "-shm")
DRAFTS = ".pocketrows-*.draft"
_SQLITE = b"SQLite format 3\0"
_WRITE_VERSION_AT, _WITH_A_LOG = 18, b"\2"
_TRIES_WHILE_IN_USE = 5


@dataclass
class Copy:
    path: Path
    contents: Contents = field(default_factory=Contents)
    #: True of a folder's database and backup, which it keeps up to date. Any other copy is a spare.
    own: bool = False
    exists: bool = True
    #: See `Salvaged`.
    broken: bool = False
    spoilt: bool = False
    #: Why it could not be read, where that is no fault of the file's.
    error: Exception | None = None

    @property
    def sound(self) -> bool:
        return self.exists and not (self.broken or self.spoilt or self.error)


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def has_log(path: Path) -> bool:
    logs = (_beside(real(path), suffix) for suffix in LOGS)
    # Whatever keeps it from being seen keeps the database from being read, which is told.
    with suppress(OSError):
        return any(log.is_file() and log.stat().st_size for log in logs)
    return False


def real(path: Path) -> Path:
    """SQLite keeps a log beside the file that a link leads to."""
    return Path(os.path.realpath(path))


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_WRITE_VERSION_AT + 1)


def may_hold_saves(path: Path) -> bool:
    """False of a text or a picture. One changed byte in SQLite's signature does not disown a file."""
    header = _header(path)
    return header.startswith(_SQLITE[:8]) or header[8:].startswith(_SQLITE[8:])


def is_written_in_place(path: Path) -> bool:
    """True of a database that some program plays into, and of no export."""
    if any(_beside(path, suffix).exists() for suffix in COMPANIONS):
        return True
    return path.is_file() and may_hold_saves(path) and _header(path)[_WRITE_VERSION_AT:] == _WITH_A_LOG


def read(path: Path, *, own: bool = False, with_log: bool = True) -> Copy:
    try:
        if not path.exists():
            return Copy(path, own=own, exists=has_log(path), broken=has_log(path))
        status = path.stat()
        # Opening a FIFO would wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EINVAL, "it is not an ordinary file")
        if status.st_size > MOST_BYTES and not own:
            raise OSError(errno.EFBIG, f"it is too large: the limit is {MOST_BYTES:,} bytes")
        # SQLite takes a damaged write version to mean that the file may only be read.
        bad_header = _header(path)[_WRITE_VERSION_AT:] > _WITH_A_LOG
        if with_log and has_log(path):
            found = _read_with_log(real(path))
        else:
            found = _salvaged(path, "mode=ro&immutable=1")
    except (OSError, sqlite3.Error, NewerData) as error:
        return Copy(path, own=own, error=error)
    return Copy(path, found.contents, own, broken=found.broken or bad_header, spoilt=found.spoilt)


def _salvaged(path: Path, options: str = "") -> Salvaged:
    with closing(database.connect(path, options)) as connection:
        return salvage.read(connection)


def _read_with_log(path: Path) -> Salvaged:
    """SQLite writes beside a log to read it, and deletes one that it cannot use. So it gets copies."""
    import shutil
    import tempfile

    def last_changes() -> list[object]:
        return [(part.stat().st_mtime_ns, part.stat().st_size) for part in parts.values()]

    parts = {suffix: _beside(path, suffix) for suffix in ("", *LOGS) if _beside(path, suffix).is_file()}
    with suppress(OSError, sqlite3.Error), tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        for _ in range(_TRIES_WHILE_IN_USE):
            before = last_changes()
            for suffix, part in parts.items():
                shutil.copyfile(part, _beside(copy, suffix))
            if last_changes() == before:
                with closing(database.connect(copy)) as connection:
                    # Closing it folds the log in, which is not worth waiting for.
                    with suppress(sqlite3.Error):
                        connection.execute("PRAGMA synchronous = OFF")
                    return salvage.read(connection)
    # There is no room for copies, or another process never rests from writing.
    return _salvaged(path, "mode=ro")


def _sync(path: Path) -> None:
    # Windows cannot open a folder, and has no need to.
    with suppress(PermissionError):
        file = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(file)
        finally:
            os.close(file)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{n}.db") for n in count(1))
    aside = next(
        name for name in names if not any(os.path.lexists(f"{name}{suffix}") for suffix in ("", *LOGS))
    )
    for suffix in (*LOGS, ""):
        if (part := _beside(path, suffix)).exists():
            try:
                # A second name leaves the file in its place until the new one takes it.
                os.link(part, _beside(aside, suffix))
            except OSError:
                part.rename(_beside(aside, suffix))
    _sync(path.parent)
    return aside if aside.exists() else _beside(aside, LOGS[0])


def write(path: Path, contents: Contents, *, keep_old: bool) -> Path | None:
    """Only `choosing.replace` knows when this is safe. Returns where a kept file went."""
    path = real(path)
    draft = path.with_name(DRAFTS.replace("*", f"{new_mark():x}"))
    try:
        draft.touch(exist_ok=False)
        with closing(database.connect(draft)) as connection:
            database.create(connection, contents)
        _sync(draft)
        check = read(draft, own=True)
        if not check.sound or check.contents != contents.sealed():
            raise OSError(errno.EIO, "the new copy did not read back as it was written")
        aside = _set_aside(path) if keep_old else None
        # The log goes first: left behind by a power cut, it would be played into the new file.
        for suffix in COMPANIONS:
            _beside(path, suffix).unlink(missing_ok=True)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync(path.parent)
    return aside
