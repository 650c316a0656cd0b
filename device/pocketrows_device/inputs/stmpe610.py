"""The STMPE610 resistive touch controller, on SPI."""

from pocketrows_device.inputs.touch_chip import Point, TouchChip
from pocketrows_device.wires import Spi, Wires

SPEED_HZ = 500_000
READ, IDENTITY = 0x80, 0x0811
CHIP_ID, SYSTEM_RESET, CLOCKS, INTERRUPT_CONTROL, INTERRUPT_ENABLE, INTERRUPT_STATUS = (
    0x00,
    0x03,
    0x04,
    0x09,
    0x0A,
    0x0B,
)
CONVERTER_1, CONVERTER_2, TOUCH_CONTROL, TOUCH_CONFIG = 0x20, 0x21, 0x40, 0x41
QUEUE_THRESHOLD, QUEUE_STATUS, PRESSURE_FRACTION, DRIVE_CURRENT, QUEUE_DATA = 0x4A, 0x4B, 0x56, 0x58, 0x57
TOUCHED, QUEUE_EMPTY, QUEUE_RESET, ACTIVE_LOW_INTERRUPT = 0x80, 0x20, 0x01, 0x01
FULL_SCALE = 4095
_SETUP = (
    (CLOCKS, 0x00),
    (TOUCH_CONTROL, 0x01),
    (INTERRUPT_ENABLE, 0x01),
    (CONVERTER_1, 0x60),
    (CONVERTER_2, 0x02),
    (TOUCH_CONFIG, 0xA4),
    (PRESSURE_FRACTION, 0x06),
    (QUEUE_THRESHOLD, 0x01),
    (QUEUE_STATUS, QUEUE_RESET),
    (QUEUE_STATUS, 0x00),
    (DRIVE_CURRENT, 0x01),
    (INTERRUPT_STATUS, 0xFF),
    (INTERRUPT_CONTROL, ACTIVE_LOW_INTERRUPT),
)


class Stmpe610(TouchChip):
    lift_ms = 45

    def __init__(self, spi: Spi, wires: Wires) -> None:
        self._spi, self._wires = spi, wires

    def _get(self, register: int) -> int:
        return self._spi.xfer2([READ | register, 0])[1]

    def _set(self, register: int, value: int) -> None:
        self._spi.xfer2([register, value])

    def start(self) -> None:
        # A strap on the board picks the chip's SPI mode.
        for mode in (0, 1):
            self._spi.mode = mode
            if self._get(CHIP_ID) << 8 | self._get(CHIP_ID + 1) == IDENTITY:
                break
        else:
            raise OSError("no STMPE610 answers")
        self._set(SYSTEM_RESET, 0x02)
        self._wires.sleep(1)
        for register, value in _SETUP:
            self._set(register, value)

    def read(self) -> Point | None:
        self._set(INTERRUPT_STATUS, 0xFF)
        point = None
        if self._get(TOUCH_CONTROL) & TOUCHED and not self._get(QUEUE_STATUS) & QUEUE_EMPTY:
            x, y = divmod(int.from_bytes([self._get(QUEUE_DATA) for _ in range(4)]) >> 8, FULL_SCALE + 1)
            point = x / FULL_SCALE, y / FULL_SCALE
        # Emptying the queue keeps the next sample fresh, and frees a queue that has stalled.
        self._set(QUEUE_STATUS, QUEUE_RESET)
        self._set(QUEUE_STATUS, 0x00)
        return point
