"""`pocketrows run` on mock pins, played at a great rate until it is killed. It prints each change."""

import json
import os
import random
import sys
import time
from types import SimpleNamespace

from benchmarks.stand_in import BOARD, SpiDev
from pocketrows_core.inputs import KeyEvent
from pocketrows_core.saves.changes import Change
from pocketrows_device import cli
from pocketrows_device.app.handheld import Handheld
from pocketrows_device.hardware.pi import Pi
from pocketrows_device.storage import store, writer
from tools.stage import CLASSICS

#: So that kills land in backups and retries too.
COMMITS_PER_BACKUP, RETRY_SECONDS = 20, 0.05
_KEYS = ["enter"] * 3 + ["left", "right", "up", "down", "down"]
_ENDINGS = {
    "columns": {"board": ["RGBYMC", "BYMCRG", "GRCBYM"] * 5},
    "gridlock": {"pods": [4, 4], "lives": 1},
}


def main(seed: str, data: str) -> None:
    dice, write, step = random.Random(seed), store.DiskStore.write, Handheld.step

    def told(self: store.DiskStore, change: Change) -> None:
        state = self.archive.saves, [score[1:] for score in self.archive.scores]
        os.write(sys.stdout.fileno(), json.dumps([time.monotonic(), *state]).encode() + b"\n")
        write(self, change)

    def played(self: Handheld) -> None:
        console, game = self.console, dice.choice(list(CLASSICS.values()))
        if console.in_play and dice.randrange(40):
            key = dice.choice(_KEYS)
            self.post(KeyEvent(key, True))
            self.post(KeyEvent(key, False))
        elif game.name in self.setup.archive.saves:
            console.continue_save(game)
            if not console.in_play:
                console.close_screen(console.screen)
        else:
            options = {**game.variants[0].options, "start": _ENDINGS.get(game.name, {})}
            console.start_game(game, options, dice.randrange(99))
        step(self)
        self.settle()
        self.post(None)

    writer.COMMITS_PER_BACKUP, store.RETRY_SECONDS = COMMITS_PER_BACKUP, RETRY_SECONDS
    store.DiskStore.write, Handheld.step = told, played  # type: ignore[method-assign]
    Pi.sleep = lambda self, ms: None  # type: ignore[method-assign]
    sys.modules["spidev"] = SimpleNamespace(SpiDev=SpiDev)  # type: ignore[assignment]
    os.environ |= {"GPIOZERO_PIN_FACTORY": "mock", "POCKETROWS_CONFIG": os.devnull, "PATH": ""}
    sys.exit(cli.main(["run", "--board", BOARD, "--data", data]))


if __name__ == "__main__":
    main(*sys.argv[1:])
