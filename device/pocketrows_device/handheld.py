"""A board with the console running on it. `run`, `sim` and `shot` differ only in how they step it."""

import queue
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass

from pocketrows_core.archive import Archive
from pocketrows_core.console import Console
from pocketrows_core.panel import Panel
from pocketrows_core.screen import Screen
from pocketrows_core.shell.menu import Entry
from pocketrows_device.config.settings import Settings
from pocketrows_device.config.themes import Themes
from pocketrows_device.controls import Controls
from pocketrows_device.displays import open_display
from pocketrows_device.picture import Picture
from pocketrows_device.pointer import Pointer
from pocketrows_device.screens.test_card import TestCard
from pocketrows_device.storage.store import DiskStore
from pocketrows_device.wires import Input, Plugged, RawTouch, Wires
from pocketrows_themes import font
from pocketrows_themes.theme import Theme


@dataclass
class Setup:
    settings: Settings
    themes: Themes
    archive: Archive
    seeds: Iterator[int]
    #: The theme named on the command line, which outranks the saved one.
    theme: str | None = None
    simulated: bool = False
    #: Where the archive is written, if it is.
    store: DiskStore | None = None
    iconify: Callable[[], bool] = lambda: False
    warn: Callable[[str], None] = lambda message: None


class Handheld:
    def __init__(self, setup: Setup, wires: Wires) -> None:
        self.setup, self._wires = setup, wires
        #: While set, time passes for the hardware and not for the console.
        self.frozen = False
        self.stopping = False
        self._inbox: queue.SimpleQueue[tuple[int, Input | None]] = queue.SimpleQueue()
        self._waiting: list[tuple[int, Input | None]] = []
        self._repairs_told = 0
        self._touch_faults: list[str] = []
        self._no_controls: Screen | None = None
        self._last_screen: Screen | None = None
        board = setup.settings.board
        self.themes = setup.themes.usable(black_and_white=board.epaper)
        saved = setup.archive.settings.get("theme")
        wanted = (setup.theme, saved, setup.settings.get("theme"), "colour", "mono")
        self.theme = next(name for name in wanted if name in self.themes)
        self.rotation: int = setup.settings.get("rotation", 0)
        with ExitStack() as opened:
            display = open_display(board.display, wires)
            picture = Picture(display, board.display.driver, setup.themes.load(self.theme), self.rotation)
            self.picture = opened.enter_context(closing(picture))
            self.controls = opened.enter_context(
                closing(Controls(board, wires, self.post, self._touch_faults.append))
            )
            self.console = Console(self._panel(), setup.archive, self)
            self.pointer = Pointer(board, self.console.shell, setup.archive, simulated=setup.simulated)
            self.pointer.rotation = self.rotation
            self._console_time = wires.now()
            self._take_inputs()
            if setup.store is not None:
                setup.store.on_change = lambda: self.post(None)
            self._opened = opened.pop_all()

    def _panel(self) -> Panel:
        return self.controls.panel(self.picture.size, self.picture.display.refresh_ms)

    def post(self, event: Input | None) -> None:
        # Stamped here, so that presses which queue up behind a slow frame are not taken for bounce.
        self._inbox.put((self._wires.now(), event))

    def wait(self, ms: int | None) -> None:
        """Sleeps until an input comes, or for this long."""
        try:
            self._waiting.append(self._inbox.get(timeout=None if ms is None else ms / 1000))
        except queue.Empty:
            return

    def due(self) -> int | None:
        """Milliseconds until `step` next has work, unless an input comes first."""
        if not self._inbox.empty():
            return 0
        times = [self.picture.display.due(), *self.controls.due()]
        if not self.frozen:
            spent = self._wires.now() - self._console_time
            times += [time - spent for time in (self.console.due(), self.pointer.due()) if time is not None]
        return min((max(0, time) for time in times if time is not None), default=None)

    def step(self) -> None:
        self.controls.poll()
        self._take_inputs()
        self._advance_to(self._wires.now())
        self._check_controls()
        self._check_saving()
        self._draw()

    def settle(self) -> None:
        self.console.settle()

    def stop(self) -> None:
        """Safe to call from a signal handler."""
        self.stopping = True
        self.post(None)

    def _check_saving(self) -> None:
        store, console = self.setup.store, self.console
        if store is None:
            return
        for repair in store.repairs[self._repairs_told :]:
            self._repairs_told += 1
            self.setup.warn(repair)
            console.shell.tell("Saves repaired", repair)
        trouble = store.trouble
        if trouble and not console.badge:
            self.setup.warn(f"not saving: {trouble}")
            if console.shell.running is None:
                console.shell.tell(
                    "Not saving", trouble[0].upper() + trouble[1:] + ".", "You can still play."
                )
        console.badge = "Not saving" if trouble else ""

    def _take_inputs(self) -> None:
        events, self._waiting = self._waiting, []
        while not self._inbox.empty():
            events.append(self._inbox.get())
        for time, event in events:
            self._advance_to(time)
            if event is not None:
                self._handle(event)

    def _advance_to(self, time: int) -> None:
        elapsed, self._console_time = time - self._console_time, time
        if not self.frozen:
            self.console.advance(max(0, elapsed))
            self.pointer.advance(max(0, elapsed))

    def _handle(self, event: Input) -> None:
        if isinstance(event, Plugged):
            self.controls.plugged = event
            self.console.shell.panel = self._panel()
            return
        placed = self.pointer.place(event) if isinstance(event, RawTouch) else event
        if placed is not None:
            if isinstance(screen := self.console.shell.screen, TestCard):
                screen.watch(placed)
            self.console.handle(placed)

    def _check_controls(self) -> None:
        shell = self.console.shell
        while self._touch_faults:
            fault = self._touch_faults.pop()
            shell.panel = self._panel()
            self.setup.warn(fault)
            shell.tell("No touch", fault[0].upper() + fault[1:] + ".")
        if self.controls.resistive and not self.controls.busy:
            self.pointer.offer_calibration()
        has_controls = shell.panel.touch or bool(shell.panel.buttons)
        if not has_controls and self._no_controls is None and not self._lost_touch():
            advice = (
                "Plug in a keyboard, a gamepad or a touchscreen, or list wired buttons in pocketrows.toml."
            )
            self._no_controls = shell.tell("No controls", advice)
        elif has_controls and self._no_controls is not None:
            shell.close(self._no_controls)
            self._no_controls = None

    def _lost_touch(self) -> bool:
        return self.setup.settings.board.touch is not None

    def _draw(self) -> None:
        console, picture = self.console, self.picture
        screen, moment = console.shell.screen, console.moment
        picture.show(console.scene(), moment, at_a_break=screen is not self._last_screen)
        picture.poll()
        self._last_screen = screen
        console.seen = picture.display.shown == moment

    def show_test_card(self) -> None:
        card: Screen = TestCard(lambda: self.console.shell.close(card))
        self.console.shell.open(card)

    def close(self, *, leave_still: bool = False) -> None:
        with self._opened:
            self.console.shell.save()
            if leave_still and self.console.panel.slow:
                self.picture.show_still(self.console.still("Switched off"), self.still_theme)

    @property
    def still_theme(self) -> Theme:
        return self.setup.themes.load("grayscale" if self.picture.display.has_greys else "mono")

    # What the console asks of its host.

    def use_theme(self, name: str) -> None:
        self.theme = name
        self.picture.restyle(self.setup.themes.load(name), self.rotation)

    def measure(self, words: str, size: int, bold: bool) -> tuple[int, int]:
        return font.measure(words, size, bold)

    def new_seed(self) -> int:
        return next(self.setup.seeds)

    def iconify(self) -> bool:
        return self.setup.iconify()

    def settings(self) -> list[Entry]:
        calibration = [Entry("Calibrate touch", self.pointer.calibrate)] if self.controls.resistive else []
        return [*calibration, Entry("Test screen", self.show_test_card)]
