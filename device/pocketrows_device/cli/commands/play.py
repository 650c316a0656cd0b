from argparse import Namespace

from pocketrows_device.config import settings
from pocketrows_device.config.themes import Themes
from pocketrows_device.storage import folder


def main(options: Namespace) -> int | None:
    board = settings.load(
        settings.find(options.config), Themes(options.data or folder.default()).names, options.board
    ).board
    if board.name == settings.SIMULATED_BOARD:
        from pocketrows_device.cli.commands import sim

        sim.main(options)
        return None
    from pocketrows_device.cli.commands import run

    return run.main(options)
