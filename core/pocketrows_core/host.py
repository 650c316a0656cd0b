"""What the console needs from the device that it runs on, beyond a store."""

from typing import Protocol


class Host(Protocol):
    @property
    def theme(self) -> str: ...

    @property
    def themes(self) -> list[str]:
        """The themes that this panel can show."""

    def use_theme(self, name: str) -> None: ...

    def measure(self, words: str, size: int, bold: bool) -> tuple[int, int]: ...

    def new_seed(self) -> int: ...

    def iconify(self) -> bool:
        """False where there is no window, so that the console blanks the panel instead."""
