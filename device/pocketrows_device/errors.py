"""Failures that are told to the user in one line, with no traceback."""

import sys
from collections.abc import Iterable


class Refusal(Exception):
    """The message names the cause and, where there is one, the cure."""


class HardwareError(Refusal):
    pass


def one_line(text: str) -> str:
    """Text from a user, made safe to print: control characters are spelt out."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    import difflib

    nearest = difflib.get_close_matches(name[:60].lower(), list(valid), 1, 0)
    return f'no {kind} is called "{name[:60]}"; did you mean "{nearest[0]}"?'


def reason(error: BaseException) -> str:
    return getattr(error, "strerror", None) or str(error) or type(error).__name__


def warn(message: str) -> None:
    print(f"pocketrows: {one_line(message)}", file=sys.stderr, flush=True)
