"""What the console asks of the device: its font, seeds and sound, and its part of the menus."""

from collections.abc import Callable
from typing import Protocol

from pocketrows_core.fields import Json
from pocketrows_core.inputs import Button
from pocketrows_core.preferences import Preferences
from pocketrows_core.shell.navigation import Navigation
from pocketrows_core.shell.screens.menu import Entry, setting
from pocketrows_core.sounds import Tune
from pocketrows_core.ui.screen import Screen
from pocketrows_device.app import files_out
from pocketrows_device.app.appearance import BRIGHTNESS, TURN, Appearance
from pocketrows_device.app.controls import Controls
from pocketrows_device.app.power import POWER_OFF, SLEEP
from pocketrows_device.app.screens.button_mapping import ButtonMapping
from pocketrows_device.app.screens.test_card import TestCard
from pocketrows_device.app.setup import Setup
from pocketrows_device.app.touch_pointer import TouchPointer
from pocketrows_themes.fonts import font


class Machine(Protocol):
    """The parts of a handheld that its menus work."""

    setup: Setup
    appearance: Appearance
    controls: Controls
    pointer: TouchPointer
    shell: Navigation

    def restyle(self) -> None: ...

    def power_off(self) -> None: ...


class DeviceHost:
    def __init__(self, machine: Machine, play: Callable[[Tune], None]) -> None:
        self._machine, self._setup, self._play = machine, machine.setup, play
        self._preferences = Preferences(machine.setup.archive)

    def measure(self, words: str, size: int, bold: bool) -> tuple[int, int]:
        return font.measure(words, size, bold)

    def new_seed(self) -> int:
        return next(self._setup.seeds)

    def sound(self, tune: Tune) -> None:
        self._play(tune)

    def iconify(self) -> bool:
        return self._setup.iconify()

    def export(self, name: str, record: Json) -> str:
        return files_out.export(self._setup.data, name, record, self._setup.store)

    def entries(self, menu: str) -> list[Entry]:
        machine, preferences, may_power_off = self._machine, self._preferences, self._setup.may_power_off
        offered = {
            "Launcher": [(may_power_off, Entry("Switch off", self._ask_to_power_off))],
            "Settings": [
                (
                    machine.appearance.has_a_choice,
                    Entry("Theme", self.next_theme, lambda: machine.appearance.theme.name.capitalize()),
                )
            ],
            "Screen": [
                (self._setup.settings.board.display.backlight is not None, setting(preferences, BRIGHTNESS)),
                (True, setting(preferences, TURN, machine.restyle)),
                (True, Entry("Test screen", self.show_test_card)),
            ],
            "Controls": [
                (bool(machine.controls.mappable), Entry("Map buttons", self._map_buttons)),
                (bool(machine.controls.mappable), Entry("Reset buttons", self._reset_buttons)),
                (machine.controls.resistive, Entry("Calibrate touch", machine.pointer.calibrate)),
            ],
            "Power": [(True, setting(preferences, SLEEP)), (may_power_off, setting(preferences, POWER_OFF))],
        }
        return [entry for applies, entry in offered.get(menu, ()) if applies]

    def next_theme(self) -> None:
        self._machine.appearance.next_theme()
        self._machine.restyle()

    def show_test_card(self) -> None:
        card: Screen = TestCard(lambda: self._machine.shell.close(card))
        self._machine.shell.open(card)

    def _ask_to_power_off(self) -> None:
        stack = self._machine.shell.common.stack
        stack.confirm("Switch off", "Your games are saved.", "Stay on", "Switch off", self._machine.power_off)

    def _map_buttons(self) -> None:
        def done(pad: str | None, jobs: dict[str, Button]) -> None:
            self._machine.shell.close(screen)
            if jobs:
                self._machine.controls.remap(pad, jobs)
                self._machine.restyle()

        screen = ButtonMapping(self._machine.controls.mappable, done)
        self._machine.shell.open(screen)

    def _reset_buttons(self) -> None:
        self._machine.controls.reset_mappings()
        self._machine.restyle()
