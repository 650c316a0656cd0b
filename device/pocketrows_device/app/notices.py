"""Tells the player what is amiss with the device: its controls, its saves and its themes."""

from pocketrows_core.shell.console import Console
from pocketrows_core.ui.screen import Screen
from pocketrows_device.app import files_out
from pocketrows_device.app.setup import Setup

_NO_CONTROLS = "Plug in a keyboard, a gamepad or a touchscreen, or list wired buttons in pocketrows.toml."


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:] + "."


class Notices:
    def __init__(self, setup: Setup, console: Console) -> None:
        self._setup, self._console, self._shell = setup, console, console.shell
        self._repairs_told = 0
        self._trouble: str | None = None
        self._no_controls: Screen | None = None

    def lost_touch(self, fault: str) -> None:
        self._setup.warn(fault)
        self._shell.tell("No touch", _sentence(fault))

    def bad_theme(self, problem: str) -> None:
        self._setup.warn(problem)
        self._shell.tell("Check the theme", problem.removeprefix(str(self._setup.data)).lstrip("/\\"))

    def check(self, *, battery_low: bool) -> None:
        self._check_controls()
        self._check_saving()
        self._console.badge = "Not saving" if self._trouble else "Battery low" if battery_low else ""

    def _check_controls(self) -> None:
        panel = self._console.panel
        # A touch chip that has failed has its own message.
        has_controls = panel.touch or bool(panel.buttons) or self._setup.settings.board.touch is not None
        if not has_controls and self._no_controls is None:
            self._no_controls = self._shell.tell("No controls", _NO_CONTROLS)
        elif has_controls and self._no_controls is not None:
            self._shell.close(self._no_controls)
            self._no_controls = None

    def _check_saving(self) -> None:
        store = self._setup.store
        if store is None:
            return
        store.catch_up()
        for repair in store.repairs[self._repairs_told :]:
            self._repairs_told += 1
            self._setup.warn(repair)
            self._shell.tell("Saves repaired", repair)
        while store.failed_jobs:
            self._shell.tell("Not exported", files_out.not_written(store.failed_jobs.pop()))
        trouble = store.trouble
        if trouble and not self._trouble:
            self._setup.warn(f"not saving: {trouble}")
            # In a game the badge says so, and play goes on.
            if self._shell.running is None:
                self._shell.tell("Not saving", _sentence(trouble), "You can still play.")
        self._trouble = trouble
