"""What is wrong with a game, and the way there."""

import _thread
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pocketrows_core.fields import Json
from pocketrows_device.errors import described
from pocketrows_device.game_check.board_panels import BoardPanel

#: One step that takes longer than this will never end.
PATIENCE_SECONDS = 30.0


class Problem(NamedTuple):
    says: str
    cure: str


class Way(NamedTuple):
    """A record, and perhaps a board to open it on and steps to take there, in the words of `shot --press`."""

    record: Json = None
    board: BoardPanel | None = None
    steps: tuple[str, ...] = ()


class Fault(NamedTuple):
    problem: Problem
    way: Way


class FaultError(Exception):
    """A fault that play cannot go on past."""

    def __init__(self, problem: Problem, way: Way) -> None:
        self.fault = Fault(problem, way)


ENDLESS = Problem(
    "it never comes to rest", "end the loop in its code, or have `effect_due` return None when all is still"
)


@contextmanager
def guarded(way: Callable[[], Way]) -> Iterator[None]:
    """Turns an error in a game's code, or an endless loop, into a FaultError."""
    alarm_rang = threading.Event()

    def ring() -> None:
        alarm_rang.set()
        _thread.interrupt_main()

    alarm = threading.Timer(PATIENCE_SECONDS, ring)
    alarm.start()
    try:
        yield
    except FaultError:
        raise
    except KeyboardInterrupt:
        if not alarm_rang.is_set():
            raise
        raise FaultError(ENDLESS, way()) from None
    except (Exception, SystemExit) as error:
        problem = Problem(f"it raises {described(error)}", "correct the code there")
        raise FaultError(problem, way()) from error
    finally:
        alarm.cancel()
