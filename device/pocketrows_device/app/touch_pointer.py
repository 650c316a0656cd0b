"""Places raw touches on the picture, and runs calibration when a resistive panel needs it."""

from pocketrows_core.inputs import TouchEvent
from pocketrows_core.saves.archive import Archive
from pocketrows_core.shell.console import Console
from pocketrows_device.app.screens.calibration import Calibration
from pocketrows_device.config.board import Board
from pocketrows_device.hardware.inputs import touch_map
from pocketrows_device.hardware.inputs.touch_map import TouchMap
from pocketrows_device.hardware.ports import RawTouch

#: Holding a finger anywhere for this long starts calibration, however wrong the saved one is.
HOLD_MS = 6_000


class TouchPointer:
    def __init__(self, board: Board, console: Console, archive: Archive, *, simulated: bool) -> None:
        self.rotation = 0
        self._console, self._archive, self._simulated = console, archive, simulated
        self._key = f"calibration {board.name}"
        self._nominal = touch_map.nominal(board.touch) if board.touch else TouchMap()
        self._calibrated = None if simulated else touch_map.restored(archive.settings.get(self._key))
        self._offered = simulated
        self._screen: Calibration | None = None
        self._held_ms: int | None = None
        #: The touch that started calibration is no part of it.
        self._ignoring = False

    def offer_calibration(self) -> None:
        if not self._offered and self._calibrated is None:
            self.calibrate()

    def calibrate(self) -> None:
        if self._screen is not None:
            self._console.close_screen(self._screen)
        self._offered, self._screen = True, Calibration(self.rotation, self._finish)
        self._console.open_screen(self._screen)

    def _finish(self, found: TouchMap | None) -> None:
        assert self._screen is not None
        self._console.close_screen(self._screen)
        self._screen = None
        if found is not None:
            self._calibrated = found
            if not self._simulated:
                self._archive.remember(self._key, list(found))

    def place(self, touch: RawTouch) -> TouchEvent | None:
        if touch.resistive:
            self._held_ms = (self._held_ms or 0) if touch.down else None
        if self._screen is not None and self._screen is self._console.screen:
            if not self._ignoring:
                self._screen.touch(touch)
            self._ignoring &= touch.down
            # The console is told of a lift, in case it saw the finger land.
            return None if touch.down else TouchEvent(-1000, -1000, False)
        to_display = (touch.resistive and self._calibrated) or (
            self._nominal if touch.on_board else TouchMap()
        )
        x, y = touch_map.rotated_point(to_display(touch.u, touch.v), -self.rotation)
        width, height = self._console.panel[:2]
        return TouchEvent(
            int(max(0, min(x * width, width - 1))), int(max(0, min(y * height, height - 1))), touch.down
        )

    def due(self) -> int | None:
        return None if self._held_ms is None or self._ignoring else max(0, HOLD_MS - self._held_ms)

    def advance(self, ms: int) -> None:
        if self._held_ms is not None and not self._ignoring:
            self._held_ms += ms
            if self._held_ms >= HOLD_MS:
                self._ignoring, self._held_ms = True, None
                self.calibrate()
