"""Panel drivers. Each takes frames the way up that its board file gives."""

from collections.abc import Callable

from pocketrows_device.config.board import EPAPER_SIZES, FRAMEBUFFER, DisplaySpec
from pocketrows_device.hardware.displays.display import Display
from pocketrows_device.hardware.ports import Ports


def open_display(spec: DisplaySpec, ports: Ports, wake: Callable[[], None] = lambda: None) -> Display:
    """`wake` is called, on another thread, when the display has work for `poll`."""
    # Only the driver in use is imported: a Pi Zero feels every module.
    if spec.driver == FRAMEBUFFER:
        from pocketrows_device.hardware.displays.framebuffer import Framebuffer

        return Framebuffer(spec, ports)
    if spec.driver in EPAPER_SIZES:
        from pocketrows_device.hardware.displays.epaper.driver import Epaper

        return Epaper(spec, ports, wake)
    from pocketrows_device.hardware.displays.lcd import Lcd

    return Lcd(spec, ports)
