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

RECORDS, ERRORS = "records", "errors"
ERRORS_KEPT = 20


def export(data: Path | None, name: str, record: Json) -> str:
    if data is None:
        return "There is no data folder to put it in."
    stem, text = re.sub(r"[^a-z0-9]+", "-", name.lower()), json.dumps(record) + "\n"
    try:
        (data / RECORDS).mkdir(parents=True, exist_ok=True)
        paths = (data / RECORDS / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
        path = next(path for path in paths if not path.exists() or path.read_bytes() == text.encode())
        path.write_bytes(text.encode())
    except OSError as error:
        return f"It could not be written: {reason(error)}."
    return f"Saved in the data folder as {RECORDS}/{path.name}"


def report_error(data: Path | None, error: Exception, record: Json) -> str:
    """Logs the error with a record that leads to it. Answers with one line that says so."""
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
