"""The lines of a menu."""

from collections.abc import Callable
from typing import NamedTuple

from pocketrows_core.preferences import Preference, Preferences


class Entry(NamedTuple):
    label: str
    choose: Callable[[], None]
    #: A setting's present value, shown on the right.
    value: Callable[[], str] | None = None
    #: Whether it shares a row with the entry before it.
    beside: bool = False


def setting(
    preferences: Preferences, preference: Preference, then: Callable[[], None] = lambda: None
) -> Entry:
    def step() -> None:
        preferences.step(preference)
        then()

    return Entry(preference.label, step, lambda: preferences.name(preference))
