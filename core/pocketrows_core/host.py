"""What the console needs from the device that it runs on, beyond a store."""

from typing import Protocol

from pocketrows_core.shell.menu import Entry


class Host(Protocol):
    @property
    def theme(self) -> str: ...

    @property
    def themes(self) -> list[str]:
        """The themes that this panel can show."""

    def use_theme(self, name: str) -> None: ...

    def measure(self, words: str, size: int, bold: bool) -> tuple[int, int]: ...

    def new_seed(self) -> int: ...

    def settings(self) -> list[Entry]:
        """The device's own entries in the settings menu."""

    def iconify(self) -> bool:
        """False where there is no window, so that the console blanks the panel instead."""
