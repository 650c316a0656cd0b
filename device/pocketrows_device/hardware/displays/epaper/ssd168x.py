"""The SSD1680 and SSD1683's commands, and what each Waveshare panel needs sent, by its vendor's order."""

from enum import Enum
from typing import NamedTuple

from pocketrows_device.hardware.displays.epaper import waveforms

GATE_COUNT, GATE_VOLTAGE, SOURCE_VOLTAGE, BOOSTER = 0x01, 0x03, 0x04, 0x0C
DEEP_SLEEP, ENTRY_MODE, SOFT_RESET, TEMPERATURE_SOURCE, TEMPERATURE = 0x10, 0x11, 0x12, 0x18, 0x1A
ACTIVATE, PLANE_OPTIONS, UPDATE_STEPS, NEW_PLANE, OLD_PLANE, VCOM = 0x20, 0x21, 0x22, 0x24, 0x26, 0x2C
WAVEFORM, DISPLAY_OPTIONS, BORDER, WAVEFORM_END = 0x32, 0x37, 0x3C, 0x3F
X_WINDOW, Y_WINDOW, X_COUNTER, Y_COUNTER, ANALOGUE_BLOCK, DIGITAL_BLOCK = 0x44, 0x45, 0x4E, 0x4F, 0x74, 0x7E

KEEP_RAM, INTERNAL_SENSOR, X_THEN_Y = 0x01, 0x80, 0x03
FULL_BORDER, PARTIAL_BORDER = 0x05, 0x80
#: Masks for UPDATE_STEPS.
FULL, WITH_LOADED_WAVEFORM, PARTIAL = 0xF7, 0xC7, 0xFF
READ_TEMPERATURE, LOAD_WAVEFORM, POWER_ON = 0xB1, 0x91, 0xC0


class Signal(Enum):
    WAIT_WHILE_BUSY = "wait"
    RESET_PULSE = "reset"


#: A command with its parameters, or a signal.
Step = tuple[int, ...] | Signal
WAIT, PULSE = Signal.WAIT_WHILE_BUSY, Signal.RESET_PULSE


class Refresh(NamedTuple):
    #: Sent before the planes.
    setup: tuple[Step, ...]
    steps: int
    #: The RAM byte at which the display begins.
    first_byte: int = 0


class PanelModel(NamedTuple):
    reset_wait_ms: int
    partial_ms: int
    start: tuple[Step, ...]
    partial: Refresh
    fast_start: tuple[Step, ...] | None = None
    grey: Refresh | None = None
    grey_white_is_ones: bool = False


def run(steps: int) -> tuple[Step, ...]:
    return (UPDATE_STEPS, steps), (ACTIVATE,), WAIT


def _gates(height: int) -> tuple[Step, ...]:
    return (GATE_COUNT, *(height - 1).to_bytes(2, "little"), 0), (ENTRY_MODE, X_THEN_Y)


def _uploaded(table: bytes) -> tuple[Step, ...]:
    """A table's last six bytes are its end option and voltages."""
    end, gate, *source, vcom = table[-6:]
    return (
        (WAVEFORM, *table[:-6]),
        WAIT,
        (WAVEFORM_END, end),
        (GATE_VOLTAGE, gate),
        (SOURCE_VOLTAGE, *source),
        (VCOM, vcom),
    )


def _false_temperature(*degrees: int) -> tuple[Step, ...]:
    """A high temperature selects the built-in fast waveform."""
    return (TEMPERATURE, *degrees), *run(LOAD_WAVEFORM)


_SENSOR: Step = (TEMPERATURE_SOURCE, INTERNAL_SENSOR)
_START_2IN13 = (*_gates(250), (BORDER, FULL_BORDER), (PLANE_OPTIONS, 0x00, 0x80), _SENSOR, WAIT)
_START_4IN2 = ((PLANE_OPTIONS, 0x40, 0x00), (BORDER, FULL_BORDER), (ENTRY_MODE, X_THEN_Y), WAIT)
_FAST_SSD1680 = (_SENSOR, *run(READ_TEMPERATURE), *_false_temperature(0x64, 0x00))

PANEL_MODELS = {
    "2in13-v4": PanelModel(
        reset_wait_ms=20,
        partial_ms=460,
        start=_START_2IN13,
        fast_start=(*_START_2IN13, *_FAST_SSD1680),
        partial=Refresh((PULSE, (BORDER, PARTIAL_BORDER), *_gates(250)), PARTIAL),
    ),
    "2in9-v2": PanelModel(
        reset_wait_ms=20,
        partial_ms=740,
        start=(*_gates(296), (PLANE_OPTIONS, 0x00, 0x80), WAIT),
        partial=Refresh(
            (
                PULSE,
                (WAVEFORM, *waveforms.PARTIAL_2IN9[:-6]),
                WAIT,
                (DISPLAY_OPTIONS, 0, 0, 0, 0, 0, 0x40, 0, 0, 0, 0),
                (BORDER, PARTIAL_BORDER),
                *run(POWER_ON),
            ),
            0x0F,
        ),
        grey=Refresh(
            (*_gates(296), (BORDER, 0x04), WAIT, *_uploaded(waveforms.GREY_2IN9)), WITH_LOADED_WAVEFORM, 1
        ),
    ),
    "2in7-v2": PanelModel(
        reset_wait_ms=200,
        partial_ms=460,
        start=((ENTRY_MODE, X_THEN_Y),),
        fast_start=((ENTRY_MODE, X_THEN_Y), *_FAST_SSD1680),
        partial=Refresh((PULSE, (BORDER, PARTIAL_BORDER)), PARTIAL),
        grey=Refresh(
            (
                (ANALOGUE_BLOCK, 0x54),
                (DIGITAL_BLOCK, 0x3B),
                *_gates(264),
                (BORDER, 0x00),
                *_uploaded(waveforms.GREY_2IN7),
            ),
            WITH_LOADED_WAVEFORM,
        ),
    ),
    "4in2-v2": PanelModel(
        reset_wait_ms=100,
        partial_ms=360,
        start=_START_4IN2,
        fast_start=(*_START_4IN2, *_false_temperature(0x6E)),
        partial=Refresh(((BORDER, PARTIAL_BORDER), (PLANE_OPTIONS, 0x00, 0x00)), PARTIAL),
        grey=Refresh(
            (
                (PLANE_OPTIONS, 0x00, 0x00),
                (BORDER, 0x03),
                (BOOSTER, 0x8B, 0x9C, 0xA4, 0x0F),
                *_uploaded(waveforms.GREY_4IN2),
                (ENTRY_MODE, X_THEN_Y),
            ),
            0xCF,
        ),
        grey_white_is_ones=True,
    ),
}
