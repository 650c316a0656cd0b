"""The same play on a real board, timed by the clock on the wall, for an owner to send in."""

import itertools
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing

from benchmarks import figures
from benchmarks.frames import MOVES
from pocketrows_core.saves.archive import Archive
from pocketrows_device.app.handheld import Handheld
from pocketrows_device.app.setup import Setup
from pocketrows_device.config import settings
from pocketrows_device.config.themes import Themes
from pocketrows_device.hardware.pi import Pi
from tools.stage import CLASSICS, play_screen

HEADINGS = ("Game", "Frames", "Median ms to the display", "99th percentile")


def _frame(handheld: Handheld) -> float:
    start = time.perf_counter()
    handheld.step()
    while handheld.renderer.display.behind:
        handheld.wait(handheld.due())
        handheld.step()
    return time.perf_counter() - start


def rows(board: str, scale: float) -> Iterator[tuple[object, ...]]:
    setup = Setup(settings.load(None, (), board), Themes(), Archive(), itertools.count(1), simulated=True)
    with closing(Handheld(setup, Pi(settings=setup.settings))) as handheld:
        handheld.frozen = True
        for game in CLASSICS.values():
            handheld.console.start_game(game, {"mode": "free"} if game.name == "gridlock" else None)
            _frame(handheld)
            assert game.hint is not None
            play, times = play_screen(handheld.console), []
            for _ in range(max(2, int(MOVES[game.name] * scale))):
                hint = deque(game.hint(play.position, 4), maxlen=1).pop()
                for move in hint if game.name == "columns" else [hint]:
                    play.perform(game.rules.read_move(move, "move"))
                    play.report = None
                    times.append(_frame(handheld))
                    while (due := play.animation.due()) is not None:
                        play.animation.advance(due)
                        times.append(_frame(handheld))
            yield (
                game.title,
                len(times),
                *(f"{figures.percentile(times, rank) * 1000:.1f}" for rank in (50, 99)),
            )
