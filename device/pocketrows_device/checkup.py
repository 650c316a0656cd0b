"""What `doctor` looks at. Each finding says what is so, and each fault gives its exact cure."""

import importlib.util
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pocketrows_device.config.board import FRAMEBUFFER, Board, spi_devices, used_pins
from pocketrows_device.errors import HardwareError
from pocketrows_device.wires import Wires

#: Overlays that take SPI0's devices away from user space.
SPI_OVERLAYS = re.compile(
    r"ads7846|piscreen.*|pitft.*|mipi-dbi-spi|fbtft|waveshare\d.*|tft\d.*|tftbonnet.*|minipitft.*|"
    r"adafruit18|adafruit-st7735r|rpi-display|hy28.*|mz61581|tinylcd35|sainsmart18|spi0-0cs"
)
#: Overlays that hold pins, and the pins that they hold unless told otherwise.
PIN_OVERLAYS: dict[str, tuple[int, ...]] = {
    "w1-gpio": (4,),
    "gpio-ir": (18,),
    "gpio-ir-tx": (18,),
    "gpio-fan": (12,),
    "pwm": (18,),
}
PIN_OVERLAYS |= {"gpio-shutdown": (3,), "gpio-poweroff": (26,), "gpio-key": (3,), "pps-gpio": (18,)}
PIN_OVERLAYS |= {"hifiberry-dac": (18, 19, 21), "max98357a": (18, 19, 21), "spi1-1cs": (18, 19, 20, 21)}
PACKAGES = {"spidev": "python3-spidev", "evdev": "python3-evdev"}


class Finding(NamedTuple):
    says: str
    #: None if nothing is wrong.
    cure: str | None = None


class Checkup:
    def __init__(self, board: Board, wires: Wires, root: Path = Path("/")) -> None:
        self._board, self._wires, self._root = board, wires, root
        # On Bookworm and later, /boot/config.txt exists but only points to the real one.
        self._config = "/boot/firmware/config.txt"
        if not self._path(self._config).exists() and self._path("/boot/config.txt").exists():
            self._config = "/boot/config.txt"

    def _path(self, absolute: str) -> Path:
        return self._root / absolute.lstrip("/")

    def findings(self) -> Iterator[Finding]:
        board = self._board
        needs_evdev = board.touch is None and not board.buttons
        for module, package in PACKAGES.items():
            if {"spidev": bool(spi_devices(board)), "evdev": needs_evdev}[module]:
                yield self._module(module, package)
        yield from self._overlays()
        for bus, chip_select in spi_devices(board):
            switch = "dtparam=spi=on" if bus == 0 else f"dtoverlay=spi{bus}-{chip_select + 1}cs"
            yield self._node(f"/dev/spidev{bus}.{chip_select}", "spi", self._add(switch))
        if board.touch and not board.touch.resistive:
            cure = "run `echo i2c-dev | sudo tee -a /etc/modules`, " + self._add("dtparam=i2c_arm=on")
            yield self._node(f"/dev/i2c-{board.touch.bus}", "i2c", cure)
        if board.display.driver == FRAMEBUFFER:
            yield self._node(
                board.display.device, "video", "connect the screen before the power, then reboot"
            )
        if needs_evdev:
            first = min(self._path("/dev/input").glob("event*"), default=Path("event0"))
            yield self._node(
                f"/dev/input/{first.name}", "input", "plug in a keyboard, gamepad or touchscreen"
            )
        if any(used_pins(board)):
            yield from self._pins()

    def _add(self, line: str) -> str:
        return f"add `{line}` to {self._config}, then reboot"

    def _module(self, module: str, package: str) -> Finding:
        if importlib.util.find_spec(module):
            return Finding(f"the {module} module is installed")
        cure = f"run `sudo apt install {package}`, and make the environment with --system-site-packages"
        return Finding(f"the {module} module is missing", cure)

    def _node(self, device: str, group: str, switch_on: str) -> Finding:
        if not self._path(device).exists():
            return Finding(f"{device} does not exist", switch_on)
        if not os.access(self._path(device), os.R_OK | os.W_OK):
            cure = f"run `sudo usermod -aG {group} $USER`, then log in again"
            return Finding(f"{device} is closed to this user, who needs the {group} group", cure)
        return Finding(f"{device} can be opened")

    def _overlay_lines(self) -> Iterator[tuple[str, str, str]]:
        """Each dtoverlay line, with its overlay's name and parameters."""
        with suppress(OSError):
            for line in self._path(self._config).read_text(errors="replace").splitlines():
                if found := re.fullmatch(r"dtoverlay=([\w-]+)(.*)", line.partition("#")[0].strip()):
                    yield found[0], found[1], found[2]

    def _overlays(self) -> Iterator[Finding]:
        wanted, devices = dict(used_pins(self._board)), spi_devices(self._board)
        clashes = []
        for line, name, parameters in self._overlay_lines():
            named = [int(pin) for pin in re.findall(r"\b(?:gpiopin|gpio_pin|gpio|pin)=(\d+)", parameters)]
            taken = [pin for pin in named or PIN_OVERLAYS.get(name, ()) if pin in wanted]
            if (devices and SPI_OVERLAYS.fullmatch(name)) or (name == "spi0-1cs" and (0, 1) in devices):
                clashes.append((line, "takes the SPI bus that the board needs"))
            elif taken:
                clashes.append((line, f"holds GPIO {taken[0]}, which is {wanted[taken[0]]}"))
        for line, harm in clashes:
            yield Finding(f"`{line}` {harm}", f"remove that line from {self._config}, then reboot")
        if not clashes and self._path(self._config).exists():
            yield Finding(f"no overlay in {self._config} is known to clash")

    def _pins(self) -> Iterator[Finding]:
        chip = min(self._path("/dev").glob("gpiochip*"), default=None)
        if chip is not None:
            yield self._node(f"/dev/{chip.name}", "gpio", "")
        try:
            factory = self._wires.pin_factory
        except HardwareError as error:
            cure = "run `sudo apt install python3-lgpio`, and start from a folder that this user can write to"
            yield Finding(str(error).partition("; run")[0], cure)
            return
        yield Finding(f"pins are driven by gpiozero's {type(factory).__name__}")
        busy = list(self._busy_pins(factory))
        yield from busy or [Finding("the board's pins are free")]

    def _busy_pins(self, factory: object) -> Iterator[Finding]:
        from gpiozero import InputDevice

        for pin, use in used_pins(self._board):
            try:
                # Read only, and with the pull-up that pins 2 and 3 cannot shed, so that nothing is driven.
                InputDevice(pin, pull_up=True, pin_factory=factory).close()
            except Exception as error:  # Each pin library raises its own kinds.
                cure = "stop what holds it, such as the pocketrows service; `gpioinfo` names it"
                yield Finding(
                    f"GPIO {pin} ({use}) is busy: {error}",
                    self._add("dtoverlay=spi0-2cs,no_miso") if pin == 9 else cure,
                )
