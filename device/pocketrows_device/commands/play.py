from argparse import Namespace

from pocketrows_device.config import settings
from pocketrows_device.config.themes import Themes


def main(options: Namespace) -> None:
    board = settings.load(settings.find(options.config), Themes().names, options.board).board
    if board.name == settings.SIMULATED_BOARD:
        from pocketrows_device.commands import sim

        sim.main(options)
    else:
        from pocketrows_device.commands import run

        run.main(options)
