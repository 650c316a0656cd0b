"""Reads text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends."""

import codecs
from pathlib import Path

from pocketrows_device.errors import Refusal, reason

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def wide_encoding(start: bytes) -> str | None:
    """The name of the UTF-16 or UTF-32 that these first bytes are in, if they are."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # With no mark, the zero half of an ASCII first character gives UTF-16 away.
    if len(start) >= 2 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    if encoding := wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal(f"cannot read {path}: {reason(error)}") from None
    if len(data) > most_bytes:
        raise Refusal(f"{path} is too large: the limit is {most_bytes:,} bytes")
    return decode(data)
