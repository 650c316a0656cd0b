"""A board's controls as one: its buttons, its touch chip and whatever is plugged in."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from pocketrows_core.inputs import Button
from pocketrows_core.panel import STICK_AND_KEYS, Panel
from pocketrows_device.config.board import Board
from pocketrows_device.errors import HardwareError
from pocketrows_device.inputs.buttons import Buttons
from pocketrows_device.wires import Plugged, Post, Wires

if TYPE_CHECKING:
    from pocketrows_device.inputs.touch import Touch

KEYBOARD_KEYS = (*STICK_AND_KEYS[:4], (Button.A, "Enter"), (Button.B, "⌫"), (Button.MENU, "Esc"))


class Controls:
    def __init__(self, board: Board, wires: Wires, post: Post, on_lost_touch: Callable[[str], None]) -> None:
        self.plugged = Plugged()
        self._board = board
        self._on_lost_touch = on_lost_touch
        self._touch: Touch | None = None
        with ExitStack() as opened:
            self._buttons = opened.enter_context(closing(Buttons(board, wires, post)))
            opened.enter_context(closing(wires.watch_inputs(post)))
            opened.callback(self._close_touch)
            if board.touch is not None:
                from pocketrows_device.inputs import touch

                try:
                    self._touch = touch.Touch(board, board.touch, wires, post)
                except HardwareError as error:
                    on_lost_touch(str(error))
            self._opened = opened.pop_all()

    @property
    def busy(self) -> bool:
        return self._touch is not None and self._touch.busy

    @property
    def resistive(self) -> bool:
        return self.plugged.resistive or bool(
            self._touch and self._board.touch and self._board.touch.resistive
        )

    def panel(self, size: tuple[int, int], refresh_ms: int) -> Panel:
        plugged = self.plugged
        buttons = self._board.named_buttons()
        if not buttons and (plugged.gamepad or (plugged.keyboard and self._touch is None)):
            buttons = STICK_AND_KEYS if plugged.gamepad else KEYBOARD_KEYS
        return Panel(*size, self._touch is not None or plugged.touch, buttons, plugged.keyboard, refresh_ms)

    def due(self) -> list[int | None]:
        return [self._buttons.due(), self._touch.due() if self._touch else None]

    def poll(self) -> None:
        self._buttons.poll()
        try:
            if self._touch is not None:
                self._touch.poll()
        except HardwareError as error:
            self._close_touch()
            self._on_lost_touch(str(error))

    def _close_touch(self) -> None:
        if self._touch is not None:
            self._touch.close()
            self._touch = None

    def close(self) -> None:
        self._opened.close()
