"""The screens that are open, with the one that is showing on top."""

from pocketrows_core.ui.screen import Screen


class Stack:
    def __init__(self) -> None:
        self._screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    def push(self, screen: Screen) -> None:
        self._screens.append(screen)

    def pop(self) -> None:
        self._screens.pop()

    def remove(self, screen: Screen) -> None:
        if screen in self._screens:
            self._screens.remove(screen)

    def reset(self, *screens: Screen) -> None:
        """Back to the bottom screen, with these over it."""
        self._screens[1:] = screens
