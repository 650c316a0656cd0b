"""Which of ALSA's cards to play on. Its own default is whichever the kernel found first."""

import os
import re
from pathlib import Path

CARDS = Path("/proc/asound/cards")
OWN_SETTINGS = ("/etc/asound.conf", "~/.asoundrc")
#: A line such as " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones".
_CARD = re.compile(r"^ *(\d+) \[(.*)", re.MULTILINE)
_GAMEPAD = re.compile("wireless controller|gamepad", re.IGNORECASE)


def _kind(description: str) -> str:
    words = description.lower()
    if "hdmi" in words:
        return "hdmi"
    return "headphones" if "bcm2835" in words else "added"


def choose(*, on_a_monitor: bool, pwm_is_taken: bool) -> str | None:
    """A card's number. A card that someone added comes first, then the output that the screen implies."""
    order = ["added", "hdmi", "headphones"] if on_a_monitor else ["added", "headphones", "hdmi"]
    if pwm_is_taken:
        # The headphone socket's sound is made by the PWM unit.
        order.remove("headphones")
    cards = _CARD.findall(CARDS.read_text(errors="replace")) if CARDS.exists() else []
    speakers = [(number, text) for number, text in cards if _can_be_heard(number, text)]
    speakers.sort(key=lambda card: not _has_a_monitor(card[0]))
    return next((number for kind in order for number, text in speakers if _kind(text) == kind), None)


def _can_be_heard(number: str, description: str) -> bool:
    """A webcam's microphone is a card too, and so is a gamepad's headset socket."""
    return any(CARDS.parent.glob(f"card{number}/pcm*p")) and not _GAMEPAD.search(description)


def _has_a_monitor(number: str) -> bool:
    """A Pi 4 or 5 has a card for each HDMI socket."""
    reports = (path.read_text(errors="replace") for path in CARDS.parent.glob(f"card{number}/eld*"))
    return any(re.search(r"^sad_count\s+[1-9]", report, re.MULTILINE) for report in reports)


def chosen_by_the_owner() -> bool:
    return "ALSA_CARD" in os.environ or any(Path(path).expanduser().exists() for path in OWN_SETTINGS)
