"""What the console needs from the device that it runs on, beyond a store."""

from typing import Protocol

from pocketrows_core.fields import Json
from pocketrows_core.shell.screens.menu import Entry
from pocketrows_core.sounds import Tune


class Host(Protocol):
    def measure(self, words: str, size: int, bold: bool) -> tuple[int, int]: ...

    def new_seed(self) -> int: ...

    def sound(self, tune: Tune) -> None: ...

    def iconify(self) -> bool:
        """False where there is no window, so that the console blanks the panel instead."""

    def export(self, name: str, record: Json) -> str:
        """Writes a record out, and returns a sentence that says where, or why not."""

    def entries(self, menu: str) -> list[Entry]:
        """The device's own entries for a menu: "Launcher", "Settings", "Screen", "Controls" or "Power"."""
