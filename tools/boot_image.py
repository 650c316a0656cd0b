"""Boots a built image in QEMU 10 or later, and checks what it promises. Pictures go beside it."""

import argparse
import base64
import json
import random
import re
import statistics
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PIL import Image

from pocketrows_core.changes import Save
from pocketrows_core.fields import Json
from pocketrows_core.games import GAMES
from pocketrows_core.games.gridlock.rack import Column
from pocketrows_core.games.lineup.layout import Cell
from pocketrows_core.inputs import Action, Button, Held
from pocketrows_core.panel import Panel
from pocketrows_device.cli import main as pocketrows
from pocketrows_device.config import settings
from pocketrows_device.controls import KEYBOARD_KEYS
from pocketrows_device.simulator.lcd_chip import LcdChip
from pocketrows_device.simulator.virtual_board import VirtualBoard
from tools.qemu import SCREEN, Card, Machine
from tools.stage import Stage

PANEL, ZOOM, POWER_CUTS = Panel(320, 240, touch=True, buttons=KEYBOARD_KEYS, keyboard=True), 2, 10
_SAVES = """setpriv --reuid pocketrows --regid pocketrows --clear-groups python3 -c "
import json, sqlite3
db = sqlite3.connect('file:/var/lib/pocketrows/pocketrows.db?mode=ro', uri=True)
print(json.dumps([db.execute(f'SELECT * FROM {t}').fetchall() for t in ('saves', 'logs')]))" """
_BARE_SERVICE = b"""[Service]
ExecStart=
ExecStart=python3 -c "import os, signal, socket as s; \\
    s.socket(s.AF_UNIX, s.SOCK_DGRAM).sendto(b'READY=1', os.environ['NOTIFY_SOCKET']); signal.pause()"
"""
_DROP_IN = "systemd.set_credential_binary=systemd.unit-dropin.pocketrows.service:"
_WRITE = re.compile(r"addr 0x3f(204004|20001c|200028) value 0x(\w+)")
_SPI_FIFO, _SET_PINS = "204004", "20001c"


def check(what: str, so: object) -> None:
    print(f"{'ok' if so else 'FAILED':<7}{what}", flush=True)
    if not so:
        sys.exit(1)


def soon(so: Callable[[], object], seconds: int = 60) -> bool:
    end = time.monotonic() + seconds
    while not so():
        if time.monotonic() > end:
            return False
        time.sleep(1)
    return True


class Guest(Machine):
    """A machine with a copy of the console beside it, which knows where things are on its screen."""

    def started(self) -> float:
        """Seconds from the kernel's start to the service being ready."""
        self.shell("systemctl start pocketrows")
        return int(self.property("ActiveEnterTimestampMonotonic")) / 1e6

    def property(self, name: str) -> str:
        return self.shell(f"systemctl show --value -p {name} pocketrows")

    def saves(self) -> tuple[dict[str, Save], dict[str, list[Json]]]:
        saves, logs = json.loads(self.shell(_SAVES))
        moves = {
            game: [m for name, _, text in logs if name == game for m in json.loads(text)] for game in GAMES
        }
        return {
            game: Save(json.loads(header), json.loads(snapshot)) for game, header, snapshot, *_ in saves
        }, moves

    def shows_the_launcher(self, saved: list[str]) -> bool:
        stage = Stage(PANEL)
        stage.archive.saves |= dict.fromkeys(saved, Save({}, None))
        return soon(lambda: self.screen() == stage.picture().resize(SCREEN, Image.Resampling.NEAREST))

    def tap_on(self, stage: Stage, target: Action) -> None:
        x, y, _, _ = stage.find(target).rect.centred(1, 1)
        self.tap(x * ZOOM, y * ZOOM)
        time.sleep(1)

    def lineup_move(self) -> tuple[Cell, Cell]:
        game = GAMES["lineup"]
        assert game.hint is not None
        x1, y1, x2, y2 = deque(game.hint(game.rules.restore(self.saves()[0]["lineup"].snapshot), None)).pop()
        return Cell(9 * y1 + x1), Cell(9 * y2 + x2)


def showing(game: str) -> Stage:
    stage = Stage(PANEL)
    stage.load(game)
    return stage


class Proof:
    def __init__(self, image: Path, scratch: Path) -> None:
        self._image, self._scratch = image, scratch
        self._pictures = image.with_name("pictures")
        self._pictures.mkdir(exist_ok=True)
        self._card = Card(image, scratch / "card.img")

    def _look(self, guest: Guest, name: str) -> None:
        guest.screen().save(self._pictures / f"{name}.png")

    def _fresh_card(self, text: str) -> Card:
        card = Card(self._image, self._scratch / "fresh.img")
        card.write("pocketrows.toml", card.read("pocketrows.toml") + text.encode())
        return card

    def play(self) -> None:
        with closing(Guest(self._card)) as guest:
            guest.started()
            check("with no board named, the launcher appears on HDMI", guest.shows_the_launcher([]))
            self._look(guest, "launcher")
            for name, game in GAMES.items():
                guest.tap_on(Stage(PANEL), game.title)
                guest.type("down ret")
                getattr(self, f"_play_{name}")(guest)
                self._look(guest, name)
                guest.type("esc")
                paused = showing(name)
                paused.press("menu")
                guest.tap_on(paused, "Launcher")
            moves = guest.saves()[1]
            check("keys and taps each play LineUp", len(moves["lineup"]) == 2)
            check("keys and taps each play Columns", moves["columns"].count("drop") == 2)
            check("keys and taps each play Gridlock!", moves["gridlock"][:3:2] == [0, 6])
            for signal in ("KILL", "STOP"):
                process = guest.property("MainPID")
                guest.shell(f"kill -{signal} {process}")
                soon(lambda old=process: guest.property("MainPID") not in (old, "0"), 120)  # type: ignore[misc]
                guest.started()
                back = guest.property("MainPID") != process and guest.shows_the_launcher(list(GAMES))
                check(f"after SIG{signal} it comes back by itself, with the games", back)
            print(guest.shell("systemd-analyze security pocketrows | tail -n 1"))

    def _play_lineup(self, guest: Guest) -> None:
        for cell in (move := guest.lineup_move()):
            guest.tap_on(showing("lineup"), cell)
        cursor = move[1].cell
        for (goal,) in guest.lineup_move():
            guest.type("right " * ((goal - cursor) % 9) + "down " * ((goal // 9 - cursor // 9) % 9) + "ret")
            cursor = goal
        time.sleep(2)

    def _play_columns(self, guest: Guest) -> None:
        guest.type("j spc")
        time.sleep(2)
        guest.tap_on(showing("columns"), Held(Button.DOWN))

    def _play_gridlock(self, guest: Guest) -> None:
        guest.type("ret 1")
        time.sleep(3)
        guest.tap_on(showing("gridlock"), Column(6))
        time.sleep(2)

    def power_cuts(self) -> None:
        dice, known = random.Random(1), 2
        for cut in range(POWER_CUTS + 1):
            with closing(Guest(self._card)) as guest:
                guest.started()
                clean = guest.shell(
                    "systemctl is-system-running --wait; ls /var/lib/pocketrows | grep damaged"
                )
                moves = len(guest.saves()[1]["lineup"])
                offered = guest.shows_the_launcher(list(GAMES)) and moves >= known
                check(
                    f"boot {cut + 1} is clean, and offers the game at move {moves}",
                    offered and clean == "running",
                )
                if cut == POWER_CUTS:
                    self._look(guest, "after-the-power-cuts")
                    self._switch_off(guest)
                    break
                guest.tap_on(Stage(PANEL), "LineUp")
                for wait in (2, dice.uniform(0, 0.3)):
                    (source, target), stage = guest.lineup_move(), showing("lineup")
                    guest.tap_on(stage, source)
                    guest.tap(*(at * ZOOM for at in stage.find(target).rect.centred(1, 1)[:2]))
                    time.sleep(wait)
                known = moves + 1

    def _switch_off(self, guest: Guest) -> None:
        guest.type("esc up ret down ret")
        check("Switch off powers it off", soon(lambda: guest.process.poll() == 0, 180))

    def new_card(self) -> None:
        card = self._fresh_card("")
        card.write("pocketrows-saves.db", self._card.read("pocketrows-saves.db"))
        with closing(Guest(card)) as guest:
            guest.started()
            check(
                "a new card takes in the saves that the old one left", guest.shows_the_launcher(list(GAMES))
            )

    def start_time(self) -> None:
        drop_in = _DROP_IN + base64.b64encode(_BARE_SERVICE).decode()
        card, times = self._fresh_card(""), []
        for options in [(), (drop_in,)] * 3:
            with closing(Guest(card, *options)) as guest:
                times.append(guest.started())
        ours, bare = statistics.median(times[::2]), statistics.median(times[1::2])
        print(
            f"First frame at {ours:.1f} s, bare Python in the same unit at {bare:.1f} s: {ours / bare:.2f}x"
        )

    def misspelt(self) -> None:
        card = self._fresh_card('board = "waveshare-1in33"\r\n')
        with closing(Guest(card)) as guest:
            # The power goes early in the second try, so the report must outlast a restart.
            restarted = soon(
                lambda: guest.property("NRestarts") == "1" and guest.property("MainPID") != "0", 600
            )
        check("with a misspelt board, the service tries again", restarted)
        report = card.read("pocketrows-problem.txt").decode()
        (self._pictures / "pocketrows-problem.txt").write_text(report)
        check("a misspelt board leaves its message on the card", 'did you mean "waveshare-1in3"' in report)

    def spi(self) -> None:
        name = "waveshare-1in3"
        card = self._fresh_card(f'board = "{name}"\n')
        # Polled, so that every byte passes through the FIFO register and none by DMA.
        with closing(Guest(card, "spi_bcm2835.polling_limit_us=1000000", zero_2_w=True)) as guest:
            guest.started()
            guest.shell("systemctl stop pocketrows")
            guest.ask("trace-event-set-state", name="memory_region_ops_write", enable=True)
            guest.started()
            guest.ask("trace-event-set-state", name="memory_region_ops_write", enable=False)
            process = f"/proc/{guest.property('MainPID')}"
            seen = guest.shell(
                f"stat -c %U {process}/task; ls -l {process}/fd; grep -m1 _lgpio {process}/maps"
            )
        real = all(part in seen for part in ("/dev/spidev0.0", "/dev/gpiochip0", "_lgpio.so"))
        check("as its own user, it drives the real spidev and lgpio", real and seen.startswith("pocketrows"))
        glass = from_the_trace(guest.trace, name)
        glass.save(self._pictures / "spi.png")
        pocketrows(["shot", str(self._scratch / "shot.png"), "--board", name])
        with Image.open(self._scratch / "shot.png") as shot:
            check("the launcher rebuilt from the SPI trace equals shot's", glass.tobytes() == shot.tobytes())


def from_the_trace(trace: Path, board: str) -> Image.Image:
    """Plays the guest's register writes into the virtual panel."""
    virtual = VirtualBoard(settings.load(None, (), board).board)
    spec, data = virtual.board.display, bytearray()
    spi, numbers = virtual.open_spi(0, 0, spec.speed_hz), (spec.dc, spec.reset, spec.backlight)
    assert isinstance(virtual.display, LcdChip)
    for number in numbers:
        virtual.pin(number).function = "output"
    with trace.open() as lines:
        for found in filter(None, map(_WRITE.search, lines)):
            register, value = found[1], int(found[2], 16)
            if register == _SPI_FIFO:
                data.append(value & 0xFF)
                continue
            if data:
                spi.writebytes2(bytes(data))
                data.clear()
            for number in numbers:
                if number is not None and value >> number & 1:
                    virtual.pin(number).state = register == _SET_PINS
    return virtual.glass()


def main() -> None:
    parts = ["play", "power_cuts", "new_card", "spi", "misspelt", "start_time"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", type=Path, nargs="?", default=Path("build/image/pocketrows.img.xz"))
    parser.add_argument("--only", choices=parts, nargs="+", default=parts, help="the first three go in order")
    options = parser.parse_args()
    if not options.image.is_file():
        sys.exit(f"There is no {options.image}: build it, with no board, by `sudo image-build/build.sh`.")
    with tempfile.TemporaryDirectory() as scratch:
        proof = Proof(options.image, Path(scratch))
        for part in options.only:
            getattr(proof, part)()


if __name__ == "__main__":
    main()
