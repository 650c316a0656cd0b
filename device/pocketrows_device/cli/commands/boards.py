from argparse import Namespace

from pocketrows_device.config import board, settings


def main(options: Namespace) -> None:
    for name in board.names():
        values = settings.board_values(name)
        size = f"{values['display', 'width']}x{values['display', 'height']}"
        print(f"{name:<20}{size:<9}{values['title',]}")
