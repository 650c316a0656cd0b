"""What the console writes for people to take away: exported records, and reports of its own errors."""

import json
import re
import time
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path

from pocketrows_core.fields import Json
from pocketrows_device.errors import one_line, reason
from pocketrows_device.storage.store import DiskStore

RECORDS, ERRORS = "records", "errors"
ERRORS_KEPT = 20


def _free_path(folder: Path, stem: str, line: bytes) -> Path:
    """One that is unused, or that holds this very record."""
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return next(path for path in paths if not path.exists() or (path.is_file() and path.read_bytes() == line))


def export(data: Path | None, name: str, record: Json, store: DiskStore | None = None) -> str:
    """Given the store, its thread does the writing, so that no frame waits for the card."""
    if data is None:
        return "There is no data folder to put it in."
    folder, stem = data / RECORDS, re.sub(r"[^a-z0-9]+", "-", name.lower())
    line = (json.dumps(record) + "\n").encode()

    def write() -> None:
        folder.mkdir(parents=True, exist_ok=True)
        _free_path(folder, stem, line).write_bytes(line)

    try:
        path = _free_path(folder, stem, line)
        if store is None:
            write()
        else:
            store.run_in_background(write)
    except OSError as error:
        return not_written(error)
    return f"It goes in the data folder as {RECORDS}/{path.name}"


def not_written(error: OSError) -> str:
    return f"It could not be written: {reason(error)}."


def report_error(data: Path | None, error: Exception, record: Json) -> str:
    """Logs the error with a record that leads to it. Returns one line that says so."""
    told = one_line(f"unexpected error: {type(error).__name__}: {error}"[:200])
    if data is None:
        return told
    with suppress(OSError):
        folder = data / ERRORS
        folder.mkdir(parents=True, exist_ok=True)
        # Numbered, since a Pi does not know the date.
        numbers = sorted(int(path.stem) for path in folder.glob("*.log") if path.stem.isdecimal())
        for old in numbers[: 1 - ERRORS_KEPT]:
            for suffix in (".log", ".json"):
                (folder / f"{old}{suffix}").unlink(missing_ok=True)
        log = folder / f"{max(numbers, default=0) + 1}.log"
        trace = "".join(traceback.format_exception(error))
        log.write_text(f"{time.asctime()}\n{trace}", encoding="utf-8", errors="backslashreplace")
        if record is not None:
            log.with_suffix(".json").write_text(json.dumps(record) + "\n", encoding="utf-8")
        return f"{told} (logged in {log})"
    return told
