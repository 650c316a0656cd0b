from argparse import Namespace

from pocketrows_device.config import settings
from pocketrows_device.config.themes import Themes


def main(options: Namespace) -> None:
    loaded = settings.load(settings.find(options.file), Themes().names, options.board)
    settings.refuse(loaded.problems)
    print(settings.as_toml(loaded, "mono" if loaded.board.epaper else "colour"))
