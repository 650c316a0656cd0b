"""The screens that are open, with the one that is showing on top."""

from collections.abc import Callable

from pocketrows_core.shell.screens.menu import Entry, Menu
from pocketrows_core.ui.screen import Screen


class Stack:
    def __init__(self, bottom: Screen) -> None:
        self._screens = [bottom]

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

    def confirm(self, title: str, question: str, no: str, yes: str, then: Callable[[], None]) -> None:
        def agree() -> None:
            self.pop()
            then()

        # The harmless answer comes first, where a second press of A lands.
        self.push(Menu(title, [Entry(no, self.pop), Entry(yes, agree)], self.pop, question))
