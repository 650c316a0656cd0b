from argparse import Namespace

from pocketrows_core import replay
from pocketrows_device.cli import record_files


def main(options: Namespace) -> None:
    record_files.answer(options.file, replay)
