"""The two files on a Pi's FAT partition that Pocketrows writes: `pocketrows.toml` and `config.txt`."""

import re

from pocketrows_device.config import board as boards
from pocketrows_device.config import settings
from pocketrows_device.config.board import Board, spi_devices

_BEGIN, _END = "# Added by Pocketrows, whose installer rewrites these lines.", "# End of Pocketrows."
_BLOCK = re.compile(rf"(\r?\n)?{re.escape(_BEGIN)}.*?{re.escape(_END)}(\r?\n)?", re.DOTALL)
_BOARD_LINE = r"""^[ \t]*{}[ \t]*["']?board["']?[ \t]*=.*$"""
_MISO = 9
_TEMPLATE = """\
# Pocketrows settings. A line that starts with # does nothing.
#
# Put a name from the list on the next line, and take away its #. With none named, HDMI is used.
# board = "waveshare-1in3"
#
{boards}
#
# The theme until one is chosen on the device: colour, dark, colour-blind, grayscale or mono.
# theme = "colour"
#
# Turns the picture clockwise: 0, 90, 180 or 270.
# rotation = 0
#
# A hand-wired build names the nearest board and changes what differs. Pins are BCM numbers.
# [display]
# dc = 25
# [buttons]
# a = 21
# [sound]
# buzzer = 12
#
# If nothing lights up, put the card back in a computer and read pocketrows-problem.txt.
"""


def commented_settings() -> str:
    real = (name for name in boards.names() if name != settings.SIMULATED_BOARD)
    lines = (f"#   {name:<20}{settings.board_values(name)['title',]}" for name in real)
    return _TEMPLATE.format(boards="\n".join(lines))


def with_board(text: str, name: str) -> str:
    """Settings that name this board, with every other line as it was."""
    line = f'board = "{name}"'
    for comment in ("", "#"):
        changed, count = re.subn(_BOARD_LINE.format(comment), line, text, count=1, flags=re.I | re.M)
        if count:
            return changed
    return f"{line}\n{text}"


def bus_lines(board: Board) -> list[str]:
    devices = spi_devices(board)
    lines = ["dtparam=spi=on"] * any(bus == 0 for bus, _ in devices)
    lines += ["dtparam=i2c_arm=on"] * bool(board.touch and not board.touch.resistive)
    lines += ["dtoverlay=spi0-2cs,no_miso"] * (board.display.dc == _MISO and board.display.spi_bus == 0)
    highest = {bus: chip_select for bus, chip_select in sorted(devices) if bus}
    return lines + [f"dtoverlay=spi{bus}-{chip_select + 1}cs" for bus, chip_select in highest.items()]


def with_buses(config: str, lines: list[str]) -> str:
    """`config.txt` with just these lines of ours, under [all] in case it ends in one model's section."""
    # Lines that were added after ours must not join the one before them.
    config = _BLOCK.sub(lambda block: "\n" if block.end() < len(config) else "", config)
    return "\n".join([config, _BEGIN, "[all]", *lines, _END, ""]) if lines else config
