"""Virtual touch chips. Each is told where the finger is, in its own counts, and answers as the real one."""

import random
from collections.abc import Callable

from pocketrows_device.simulator.bus import ChipError, Pin, VirtualSpi

REPORT_MS = 10


class TouchChip:
    def __init__(self, irq: Pin | None, now: Callable[[], int]) -> None:
        self.finger: tuple[int, int] | None = None
        self._irq, self._now = irq, now

    def touch(self, finger: tuple[int, int] | None) -> None:
        self.finger = finger
        self._signal(finger is not None)

    def _signal(self, active: bool) -> None:
        if self._irq is not None and self._irq.function == "input":
            self._irq.drive(not active)


class Xpt2046Chip(TouchChip):
    def __init__(self, irq: Pin | None, now: Callable[[], int]) -> None:
        super().__init__(irq, now)
        #: Counts of jitter on each reading; with any, one reading in eight is wild too.
        self.noise = 0
        self._dice = random.Random(2046)
        self._pen_interrupt = True

    def touch(self, finger: tuple[int, int] | None) -> None:
        self.finger = finger
        self._signal(finger is not None and self._pen_interrupt)

    def exchange(self, data: bytes, spi: VirtualSpi) -> bytes:
        if spi.speed_hz > 3_250_000:
            raise ChipError("the XPT2046 cannot be clocked above 3.25 MHz")
        if len(data) != 3 or not data[0] & 0x80 or data[0] & 0x0C:
            raise ChipError("a conversion is a 12-bit differential control byte and two zeros")
        self._pen_interrupt = not data[0] & 0x01
        self.touch(self.finger)
        x, y = self.finger or (0, 4095)
        value = {5: x, 1: y, 3: 600 if self.finger else 0, 4: 3000 if self.finger else 4095}[data[0] >> 4 & 7]
        if self.finger and self.noise and data[0] >> 4 & 7 in (1, 5):
            wild = self._dice.randrange(8) == 0
            value = (
                self._dice.randrange(4096) if wild else value + self._dice.randint(-self.noise, self.noise)
            )
        return (max(0, min(4095, value)) << 3).to_bytes(3)


class Stmpe610Chip(TouchChip):
    def __init__(self, irq: Pin | None, now: Callable[[], int]) -> None:
        super().__init__(irq, now)
        self.spi_mode = 0
        self._reset()

    def _reset(self) -> None:
        # Its clocks are off until they are asked for.
        self._registers = {0x00: 0x08, 0x01: 0x11, 0x04: 0x0F}
        self._queue = b""
        self._sampled_at = -REPORT_MS

    @property
    def _sensing(self) -> bool:
        return bool(self._registers.get(0x40, 0) & 1 and not self._registers[0x04] & 3)

    def touch(self, finger: tuple[int, int] | None) -> None:
        changed, self.finger = (finger is None) != (self.finger is None), finger
        enabled = self._registers.get(0x0A, 0) & 1 and self._registers.get(0x09, 0) & 5 == 1
        if changed and self._sensing and enabled:
            self._signal(True)

    def exchange(self, data: bytes, spi: VirtualSpi) -> bytes | None:
        if spi.speed_hz > 1_000_000:
            raise ChipError("the STMPE610 cannot be clocked above 1 MHz")
        if spi.mode != self.spi_mode:
            return None
        register = data[0] & 0x7F
        if data[0] & 0x80:
            return bytes([0, self._read(register)])
        self._registers[register] = data[1]
        if register == 0x03 and data[1] & 2:
            self._reset()
        elif register == 0x4B and data[1] & 1:
            self._queue = b""
        elif register == 0x0B:
            self._signal(False)
        return None

    def _read(self, register: int) -> int:
        touched = self._sensing and self.finger is not None
        if self.finger and touched and not self._queue and self._now() - self._sampled_at >= REPORT_MS:
            self._queue, self._sampled_at = (
                (self.finger[0] << 20 | self.finger[1] << 8 | 40).to_bytes(4),
                self._now(),
            )
        if register == 0x57:
            byte, self._queue = self._queue[:1], self._queue[1:]
            return byte[0] if byte else 0
        status = {0x40: 0x80 * touched, 0x4B: 0x20 * (not self._queue)}
        return self._registers.get(register, 0) | status.get(register, 0)


class Ft6206Chip(TouchChip):
    address = 0x38

    def transfer(self, write: bytes, read: int) -> bytes:
        registers = bytearray(256)
        registers[0xA3], registers[0xA8] = 0x06, 0x11
        if self.finger:
            contact = 0x8000
            registers[2:7] = b"\x01" + (contact | self.finger[0]).to_bytes(2) + self.finger[1].to_bytes(2)
        return bytes(registers[write[0] : write[0] + read])


class _ReportingChip(TouchChip):
    """Holds each report until it is acknowledged, and is silent while held in reset."""

    status: int
    identity: int

    def __init__(self, irq: Pin | None, now: Callable[[], int], reset: Pin | None = None) -> None:
        super().__init__(irq, now)
        self._reset = reset
        self._report: tuple[int, int] | None = None
        self._reported_at = -REPORT_MS

    def touch(self, finger: tuple[int, int] | None) -> None:
        self.finger = finger
        if finger is not None:
            self._report = self._report or finger
            self._signal(True)
            self._signal(False)

    def _bytes(self, x: bytes, y: bytes) -> bytes:
        raise NotImplementedError

    def transfer(self, write: bytes, read: int) -> bytes:
        if self._reset is not None and not self._reset.state:
            raise OSError(121, "Remote I/O error")
        register = int.from_bytes(write[:2])
        if write[2:]:
            if (register, write[2:]) != (self.status, b"\0"):
                raise ChipError(f"register {register:#06x} was written to")
            self._report, self._reported_at = None, self._now()
            return b""
        if register == self.identity:
            return b"1158"[:read]
        if self._now() - self._reported_at >= REPORT_MS:
            self._report = self._report or self.finger
        block = self._bytes(*(part.to_bytes(2, "little") for part in self._report)) if self._report else b""
        return block.ljust(64, b"\0")[register - self.status :][:read]


class Gt1151Chip(_ReportingChip):
    address, status, identity = 0x14, 0x814E, 0x8140

    def _bytes(self, x: bytes, y: bytes) -> bytes:
        return b"\x81\0" + x + y + b"\x20\0\0"


class Icnt86Chip(_ReportingChip):
    address, status, identity = 0x48, 0x1001, 0x000A

    def _bytes(self, x: bytes, y: bytes) -> bytes:
        return b"\x01\0" + x + y + b"\x20\x02"
