"""Reads TOML as it comes out of Notepad or a word processor, one statement at a time.

tomllib parses each statement. Taking them singly gives every value a line number, and lets one bad
line cost only itself.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pocketrows_device import text_files
from pocketrows_device.errors import Refusal

MOST_BYTES = 64 * 1024
MOST_LINES = 1_000
MOST_NESTING = 8
_LONGEST_LIST_LINES = 12

_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033", '"')
    | dict.fromkeys("\u2018\u2019\u201a\u201b\u2032", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000\t", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u200b\ufeff\x1a", "")
)
_SECTION = re.compile(r"\[([^\[\]]+)\] *(#.*)?")
_BARE_WORDS = re.compile(r"(#[0-9a-fA-F]{6} *|[^\"'#=\[\]{}]+)(#.*)?")

Key = tuple[str, ...]


class Statement(NamedTuple):
    key: Key
    value: Any
    #: "pocketrows.toml, line 3"
    where: str
    #: The section that it stands in, and where that is named.
    section: Key = ()
    section_where: str = ""


class Reading(NamedTuple):
    statements: list[Statement]
    problems: list[str]


def by_key(statements: Iterable[Statement]) -> dict[Key, Any]:
    return {statement.key: statement.value for statement in statements}


def _key(text: str) -> Key:
    return tuple(part.strip(" \"'").lower() for part in text.split("."))


def _value(text: str) -> Any:
    """Raises ValueError for what is neither TOML nor a bare name."""
    if text.count("[") + text.count("{") > MOST_NESTING or text.count(".") > 200:
        raise ValueError("nested too deeply")
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except ValueError:
        bare = _BARE_WORDS.fullmatch(text)
        if bare is None:
            raise
    words = bare[1].strip()
    return {"true": True, "false": False}.get(words.lower(), words)


def _flattened(key: Key, value: Any) -> Iterator[tuple[Key, Any]]:
    if isinstance(value, dict) and value and len(key) <= MOST_NESTING:
        for name, inner in value.items():
            yield from _flattened((*key, name.strip().lower()), inner)
    else:
        yield key, value.strip() if isinstance(value, str) else value


def _whole_value(lines: list[str], index: int, text: str) -> tuple[Any, int]:
    """The value that starts on this line, and the last line that it takes."""
    last = index
    while True:
        try:
            return _value(text), last
        except ValueError:
            last += 1
            if not text.startswith("[") or last >= min(len(lines), index + _LONGEST_LIST_LINES):
                raise
            text += "\n" + lines[last]


def parse(text: str, source: str) -> Reading:
    lines = [line.strip() for line in text.translate(_PLAIN).split("\n")]
    if sum(bool(line) and not line.startswith("#") for line in lines) > MOST_LINES:
        raise Refusal(f"{source} has too many lines: the limit is {MOST_LINES:,}")
    found: dict[Key, tuple[Statement, int]] = {}
    problems: list[str] = []
    section: Key = ()
    section_where, last_taken = "", -1
    for index, line in enumerate(lines):
        where = f"{source}, line {index + 1}"
        if index <= last_taken or not line or line.startswith("#"):
            continue
        if heading := _SECTION.fullmatch(line):
            section, section_where = _key(heading[1]), where
            continue
        name, _, rest = line.partition("=")
        try:
            value, last_taken = _whole_value(lines, index, rest.strip())
        except ValueError:
            problems.append(f'{where}: cannot read `{line[:50]}`; a line looks like name = "value"')
            continue
        for key, leaf in _flattened((*section, *_key(name)), value):
            if key in found:
                problems.append(f"{where}: {'.'.join(key)[:60]} is already set on line {found[key][1]}")
            else:
                found[key] = Statement(key, leaf, where, section, section_where), index + 1
    return Reading([statement for statement, _ in found.values()], problems)


def read(path: Path) -> Reading:
    return parse(text_files.read(path, MOST_BYTES), str(path))
