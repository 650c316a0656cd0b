import re
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial

from pocketrows_core.inputs import Button
from pocketrows_device.cli.launch import Launch
from pocketrows_device.errors import FAILED, PocketrowsError, reason
from pocketrows_device.simulator.bench import Bench

LONGEST_WAIT_MS = 24 * 3600 * 1000
_BUTTONS = {button.value: button for button in Button}


def _step(word: str, bench: Bench) -> Callable[[], None]:
    if word in _BUTTONS:
        return partial(bench.press, _BUTTONS[word])
    if wait := re.fullmatch(r"wait:([0-9]{1,18})", word):
        if int(wait[1]) > LONGEST_WAIT_MS:
            raise PocketrowsError(f"--press: {word} is longer than a day")
        return partial(bench.wait, int(wait[1]))
    if tap := re.fullmatch(r"tap:(-?[0-9]{1,9}),(-?[0-9]{1,9})", word):
        x, y, (width, height) = int(tap[1]), int(tap[2]), bench.handheld.renderer.size
        if not bench.board.has_touch:
            raise PocketrowsError(
                f"--press: {word} needs a touchscreen, and {bench.board.board.name} has none"
            )
        if not (0 <= x < width and 0 <= y < height):
            raise PocketrowsError(f"--press: {word} is off the {width}x{height} panel")
        return partial(bench.tap, x, y)
    raise PocketrowsError(f'--press: "{word[:40]}" is none of {" ".join(_BUTTONS)} tap:X,Y wait:MS')


def main(options: Namespace) -> int:
    """After an error in a game the picture is still saved, but the status is that of a failure."""
    launch = Launch(options, simulated=True, keep=options.data is not None)
    with launch.opened() as setup:
        bench = Bench(setup)
        with closing(bench.handheld):
            steps = [_step(word, bench) for word in options.press.lower().split()]
            launch.begin(bench.handheld)
            bench.settle()
            for step in steps:
                step()
                launch.flush()
                bench.settle()
            picture = bench.picture()
    try:
        picture.save(options.out, "PNG")
    except OSError as error:
        raise PocketrowsError(f"cannot write {options.out}: {reason(error)}") from None
    return FAILED if bench.handheld.guard.has_caught else 0
