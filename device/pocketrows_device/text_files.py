"""Reads text as people save it: in UTF-8, UTF-16 or an old code page, with any line ends."""

from pathlib import Path
from typing import TYPE_CHECKING

from pocketrows_device.errors import PocketrowsError, reason

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

#: cp850 takes any byte, so a comment in some other code page does no harm.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp850"]
#: So high that no file is turned down for being more punctuation than prose.
_MOST_MESS = 9
#: How RTF, and zipped and old Word documents, begin.
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_AS_ON_THE_KEYS = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033", '"')
    | dict.fromkeys("\u2018\u2019\u201a\u201b\u2032", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000\t", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u200b\ufeff\x1a", "")
)


def recognised(data: bytes) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes

    return from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False).best()


def decode(data: bytes) -> str:
    return str(recognised(data) or "").lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def as_typed(text: str) -> str:
    """With the quotes, spaces and dashes of a keyboard, in place of a word processor's."""
    return text.translate(_AS_ON_THE_KEYS)


def read(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise PocketrowsError(f"cannot read {path}: {reason(error)}") from None
    if len(data) > most_bytes:
        raise PocketrowsError(f"{path} is too large: the limit is {most_bytes:,} bytes")
    if data.startswith(_DOCUMENTS):
        raise PocketrowsError(f"{path} is a word processor's document: save it as plain text, in UTF-8")
    text = decode(data)
    # Every file that is read here is mostly ASCII.
    if text and not any(map(str.isascii, text)):
        raise PocketrowsError(f"cannot make out the letters in {path}: save it as UTF-8")
    return text
