"""All that the shell knows of a game. Each folder under `games` builds one of these."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pocketrows_core.fields import JsonObject
from pocketrows_core.geometry import Rect
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play
from pocketrows_core.rules import Rules
from pocketrows_core.scene import Piece
from pocketrows_core.sketch import Sketch

#: The record format that this release reads and writes.
FORMAT = 1


class Variant(NamedTuple):
    """One way to start a game."""

    label: str
    #: The keys that it adds to the record.
    options: JsonObject


class Topic(NamedTuple):
    """A part of "How to play"."""

    heading: str
    paragraphs: tuple[str, ...]
    pieces: tuple[Piece, ...] = ()


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    rules: Rules[Any, Any, Any]
    play: type[Play[Any, Any, Any]]
    #: Draws the launcher's picture in a square.
    picture: Callable[[Sketch, Rect], None]
    guide: Callable[[Panel], list[Topic]]
    #: The high-score list for a record's options on this panel, or None if it keeps no scores.
    table: Callable[[JsonObject, Panel], str | None]
    #: The first is the default. With more than one, starting asks which.
    variants: tuple[Variant, ...] = (Variant("", {}),)
    #: Its keyboard keys in a line, for the simulator to show.
    keys: str = ""
    #: A timed game comes back paused.
    timed: bool = False

    def header(self, seed: int, options: JsonObject) -> JsonObject:
        return {"format": FORMAT, "game": self.name, "seed": seed, **options}

    def main_table(self, panel: Panel) -> str | None:
        return self.table(self.variants[0].options, panel)
