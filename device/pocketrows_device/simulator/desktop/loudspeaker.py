"""The simulator's sound, through pygame."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from pocketrows_core.sounds import Tune
from pocketrows_device.hardware.sound import speaker

_STANDARD_ERROR = 2


@contextmanager
def _unheard() -> Iterator[None]:
    """With no sound card, ALSA's C library prints a page of complaints."""
    kept = os.dup(_STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)


def play(tune: Tune) -> None:
    # It needs the system's GLib. Without that this raises, where `pygame.mixer` would print a warning too.
    mixer = import_module("pygame.mixer")
    if not mixer.get_init():
        with _unheard():
            mixer.init(speaker.RATE, -16, 1, 512, allowedchanges=0)
    mixer.Sound(buffer=speaker.samples(tune)).play()
