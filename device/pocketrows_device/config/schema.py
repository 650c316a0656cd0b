"""Checks statements against the keys that a file may hold."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from pocketrows_device.config.lenient_toml import Key, Statement
from pocketrows_device.errors import unknown

#: Answers with the value as the program wants it, or raises ValueError with the rest of a sentence.
Check = Callable[[Any], Any]


def _wanted(what: str, value: Any) -> ValueError:
    shown = f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()[:40]
    return ValueError(f"must be {what}, not {shown}")


def _as_number(value: Any) -> Any:
    """A number in quotes is still that number."""
    if isinstance(value, str) and len(value) < 20:
        try:
            return int(value, 10 if value.isdecimal() else 0)
        except ValueError:
            return value
    return value


def number(low: int, high: int) -> Check:
    def check(value: Any) -> int:
        read = _as_number(value)
        if type(read) is not int or not low <= read <= high:
            raise _wanted(f"a whole number from {low} to {high}", value)
        return read

    return check


def among(*choices: int) -> Check:
    def check(value: Any) -> int:
        read = _as_number(value)
        if type(read) is not int or read not in choices:
            raise _wanted("one of " + ", ".join(map(str, choices)), value)
        return read

    return check


def name(kind: str, valid: Collection[str]) -> Check:
    def check(value: Any) -> str:
        if not isinstance(value, str):
            raise _wanted("a name", value)
        if value.lower() not in valid:
            raise ValueError("is wrong: " + unknown(kind, value, valid))
        return value.lower()

    return check


def flag(value: Any) -> bool:
    read = {"true": True, "false": False}.get(value.lower()) if isinstance(value, str) else value
    if not isinstance(read, bool):
        raise _wanted("true or false", value)
    return read


def words(longest: int) -> Check:
    def check(value: Any) -> str:
        text = str(value) if type(value) is int and abs(value) < 1000 else value
        if not isinstance(text, str) or not 0 < len(text) <= longest or not text.isprintable():
            raise _wanted(f"text of at most {longest} characters", value)
        return text

    return check


def pin(value: Any) -> int | None:
    if isinstance(value, str) and value.lower() == "none":
        return None
    try:
        return int(number(0, 27)(value))
    except ValueError:
        raise _wanted('a BCM pin number from 0 to 27, or "none"', value) from None


def pins(value: Any) -> tuple[int, ...]:
    read = map(pin, value if isinstance(value, list) else [value])
    return tuple(number for number in read if number is not None)


def checked(
    statements: Iterable[Statement], schema: Mapping[Key, Check], problems: list[str]
) -> list[Statement]:
    """The statements that are right. Each of the others adds a problem."""
    right = []
    sections = dict.fromkeys(".".join(key[:end]) for key in schema for end in range(1, len(key)))
    for key, value, where, section, section_where in statements:
        dotted = ".".join(key)
        if section and ".".join(section) not in sections and key[-1:] not in schema:
            problem = f"{section_where}: {unknown('section', '.'.join(section), sections)}"
            if problem not in problems:
                problems.append(problem)
            continue
        if key not in schema:
            problems.append(
                f"{where}: {_misplaced(key, schema) or unknown('setting', dotted, map('.'.join, schema))}"
            )
            continue
        try:
            right.append(Statement(key, schema[key](value), where))
        except ValueError as error:
            problems.append(f"{where}: {dotted} {error}")
    return right


def _misplaced(key: Key, schema: Mapping[Key, Check]) -> str | None:
    if key[-1:] in schema:
        return f'"{key[-1]}" belongs at the top of the file, above [{".".join(key[:-1])[:40]}]'
    homes = [other[0] for other in schema if other[1:] == key]
    return f'"{key[-1]}" belongs under [{homes[0]}]' if homes else None
