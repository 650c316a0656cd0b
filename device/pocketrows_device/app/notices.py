"""Tells the player what is amiss with the device: its controls, its saves and its themes."""

from pocketrows_core.shell.console import Console
from pocketrows_core.ui.screen import Screen
from pocketrows_device.app import exports
from pocketrows_device.app.setup import Setup
from pocketrows_device.hardware.ports import Battery

_NO_CONTROLS = "Plug in a keyboard, a gamepad or a touchscreen, or list wired buttons in pocketrows.toml."


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:] + "."


class Notices:
    def __init__(self, setup: Setup, console: Console) -> None:
        self._setup, self._console = setup, console
        self._repairs_told = 0
        self._trouble: str | None = None
        self._no_controls: Screen | None = None

    def lost_touch(self, fault: str) -> None:
        self._setup.warn(fault)
        self._console.show_message("No touch", _sentence(fault))

    def bad_theme(self, problem: str) -> None:
        self._setup.warn(problem)
        self._console.show_message(
            "Check the theme", problem.removeprefix(str(self._setup.data)).lstrip("/\\")
        )

    def check(self, battery: Battery | None, *, battery_low: bool) -> None:
        self._check_controls()
        self._check_saving()
        warning = ""
        if self._trouble:
            warning = "Not saving"
        elif battery_low:
            warning = "Battery low"
        self._console.set_status(warning=warning, battery_percent=battery.percent if battery else None)

    def _check_controls(self) -> None:
        panel = self._console.panel
        # A touch chip that has failed has its own message.
        has_controls = panel.touch or bool(panel.buttons) or self._setup.settings.board.touch is not None
        if not has_controls and self._no_controls is None:
            self._no_controls = self._console.show_message("No controls", _NO_CONTROLS)
        elif has_controls and self._no_controls is not None:
            self._console.close_screen(self._no_controls)
            self._no_controls = None

    def _check_saving(self) -> None:
        store = self._setup.store
        if store is None:
            return
        store.catch_up()
        for repair in store.repairs[self._repairs_told :]:
            self._repairs_told += 1
            self._setup.warn(repair)
            self._console.show_message("Saves repaired", repair)
        while store.failed_jobs:
            self._console.show_message("Not exported", exports.not_written(store.failed_jobs.pop()))
        trouble = store.trouble
        if trouble and not self._trouble:
            self._setup.warn(f"not saving: {trouble}")
            # In a game the badge says so, and play goes on.
            if self._console.game is None:
                self._console.show_message("Not saving", _sentence(trouble), "You can still play.")
        self._trouble = trouble
