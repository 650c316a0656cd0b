"""A console with no device. The tests and the picture tools share it."""

from typing import Any

from PIL import Image

from pocketrows_core.engine import records
from pocketrows_core.fields import Json
from pocketrows_core.games import GAMES
from pocketrows_core.inputs import Action, Button, ButtonEvent, KeyEvent, TouchEvent
from pocketrows_core.panel import STICK_AND_KEYS, Panel
from pocketrows_core.play import Play
from pocketrows_core.saves.archive import Archive
from pocketrows_core.scene import Item, Text
from pocketrows_core.shell.console import Console
from pocketrows_core.shell.host import DeviceMenu
from pocketrows_core.sounds import Tune
from pocketrows_core.ui.entries import Entry
from pocketrows_themes import theme
from pocketrows_themes.fonts import font
from pocketrows_themes.painter import Painter

DESKTOP = Panel(320, 240, touch=True, buttons=STICK_AND_KEYS, keyboard=True)


def play_screen(console: Console) -> Play[Any, Any, Any]:
    """For a benchmark that makes moves with no input."""
    assert isinstance(console.screen, Play)
    return console.screen


class Stage:
    """Stands in for the device, and for the person who holds it."""

    def __init__(
        self, panel: Panel = DESKTOP, theme_name: str = "colour", archive: Archive | None = None
    ) -> None:
        self.panel = panel
        self.archive = archive or Archive()
        self.seed = 0
        self.has_window = False
        self.iconified = 0
        self.heard: list[Tune] = []
        self.exported: list[Json] = []
        self.painter = Painter(theme.load(theme_name), (panel.width, panel.height), panel.unit)
        self.console = Console(GAMES.values(), panel, self.archive, self)

    def sound(self, tune: Tune) -> None:
        self.heard.append(tune)

    def export(self, name: str, record: Json) -> str:
        self.exported.append(record)
        return f"Exported {name}"

    def measure(self, words: str, size: int, bold: bool) -> tuple[int, int]:
        return font.measure(words, size, bold)

    def new_seed(self) -> int:
        self.seed += 1
        return self.seed

    def entries(self, menu: DeviceMenu) -> list[Entry]:
        return []

    def iconify(self) -> bool:
        self.iconified += self.has_window
        return self.has_window

    def load(
        self,
        game: str,
        moves: Json = (),
        mode: str = "single",
        seed: int = 1,
        bonus: bool = False,
        **start: Json,
    ) -> None:
        record = {"format": 1, "game": game, "seed": seed, "start": start, "moves": list(moves)}
        replayed = records.play_through(
            record | {"mode": mode, "bonus": bonus} if game == "gridlock" else record, GAMES
        )
        self.console.continue_record(replayed)

    def press(self, buttons: str, settle: bool = True) -> None:
        for name in buttons.split():
            self.console.handle(ButtonEvent(Button(name), True))
            self.console.handle(ButtonEvent(Button(name), False))
            if settle:
                self.console.settle()

    def type(self, keys: str, settle: bool = True) -> None:
        for key in keys.split():
            self.console.handle(KeyEvent(key.lower(), True, key if len(key) == 1 else ""))
            self.console.handle(KeyEvent(key.lower(), False))
            if settle:
                self.console.settle()

    def find(self, target: Action) -> Item:
        """The item with this action, or with these words."""
        for item in reversed(self.console.scene()):
            if isinstance(item.look, Text) and item.look.words == target:
                return item
            if type(item.action) is type(target) and item.action == target:
                return item
        raise LookupError(f"{target!r} is not on a screen that says {self.words}")

    def tap(self, target: Action, settle: bool = True) -> None:
        x, y, _, _ = self.find(target).rect.centred(1, 1)
        self.console.handle(TouchEvent(x, y, True))
        self.console.handle(TouchEvent(x, y, False))
        if settle:
            self.console.settle()

    def wait(self, ms: int) -> None:
        while ms > 0:
            due = self.console.due()
            step = ms if due is None else min(ms, due)
            self.console.advance(step)
            ms -= step

    @property
    def position(self) -> Any:
        return self.console.position

    @property
    def words(self) -> list[str]:
        return [item.look.words for item in self.console.scene() if isinstance(item.look, Text)]

    def picture(self) -> Image.Image:
        self.painter.paint(self.console.scene())
        return self.painter.frame.copy()
