"""Plays the effects on a thread of their own. Whatever goes wrong, the result is silence."""

import os
import queue
import threading
import time
from array import array
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pocketrows_core.sounds import Tune

RATE = 22_050
#: A sound card can be busy for a moment, or arrive late.
TUNES_BEFORE_RETRY = 20
_LOUDNESS = 5_000
_FADE_SAMPLES = 120

#: Plays a tune. It may block until the tune ends, and raises if it cannot play.
Voice = Callable[[Tune], None]


@lru_cache(maxsize=16)
def samples(tune: Tune) -> bytes:
    """Signed 16-bit mono in this machine's byte order: a triangle wave, faded so that it does not click."""
    wave = array("h")
    for hertz, ms in tune:
        count = RATE * ms // 1000
        for index in range(count):
            triangle = 4 * abs((index * hertz / RATE + 0.75) % 1 - 0.5) - 1
            wave.append(
                round(_LOUDNESS * triangle * min(1, index / _FADE_SAMPLES, (count - index) / _FADE_SAMPLES))
            )
    return wave.tobytes()


def through_alsa(pwm_is_taken: Callable[[], bool], *, on_a_monitor: bool) -> Voice:
    def play(tune: Tune) -> None:
        import subprocess

        from pocketrows_device.hardware.sound import cards

        settings = dict(os.environ)
        if not cards.chosen_by_the_owner():
            # Chosen each time, since a USB speaker can come and go.
            card = cards.choose(on_a_monitor=on_a_monitor, pwm_is_taken=pwm_is_taken())
            if card is not None:
                settings["ALSA_CARD"] = card
            elif pwm_is_taken():
                return
        command = ["aplay", "-q", "-t", "raw", "-f", "S16_LE", "-c", "1", "-r", str(RATE)]
        subprocess.run(
            command, input=samples(tune), env=settings, stderr=subprocess.DEVNULL, timeout=5, check=True
        )

    return play


def through_buzzer(device: Any, sleep: Callable[[float], None] = time.sleep) -> Voice:
    def play(tune: Tune) -> None:
        try:
            for hertz, ms in tune:
                device.pin.frequency = hertz or 100
                device.pin.state = 0.5 if hertz else 0
                sleep(ms / 1000)
        finally:
            # PWM can stop at either level, and a buzzer that is left high draws current and warms.
            device.pin.frequency = None
            device.off()

    return play


class Speaker:
    def __init__(self, voice: Voice | None) -> None:
        self._voice = voice
        self._tunes: queue.SimpleQueue[Tune | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, tune: Tune) -> None:
        if self._voice is None:
            return
        self._tunes.put(tune)
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, args=(self._voice,), name="sound", daemon=True)
            self._thread.start()

    def _run(self, voice: Voice) -> None:
        unheard = 0
        while (tune := self._tunes.get()) is not None:
            # Sound never works through a backlog: only the newest effect is worth hearing.
            if unheard:
                unheard -= 1
            elif self._tunes.empty():
                try:
                    voice(tune)
                except Exception:
                    unheard = TUNES_BEFORE_RETRY

    def close(self) -> None:
        self._tunes.put(None)
        if self._thread is not None:
            self._thread.join(1)
