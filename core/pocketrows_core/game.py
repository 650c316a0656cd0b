"""All that the shell knows of a game. Each folder under `games` builds one of these."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from pocketrows_core.fields import Json, JsonObject
from pocketrows_core.geometry import Rect
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play
from pocketrows_core.preferences import Preference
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
    #: A character to write on each piece.
    signs: str = ""


class Exercise(NamedTuple):
    """A step of a lesson: a record whose moves, one turn's worth, the player has to find."""

    title: str
    task: str
    #: The record's keys beyond its format, game and seed.
    record: JsonObject
    #: The moves as a hint would write them.
    hint: Json


class Lesson(NamedTuple):
    exercises: tuple[Exercise, ...]
    farewell: str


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
    #: Options that are on or off for any variant. Each one's key goes into the record.
    switches: tuple[Preference, ...] = ()
    #: Its options in Settings, under Aids.
    aids: tuple[Preference, ...] = ()
    #: A position and a level, or None for its best, to the best move so far after each slice of work.
    hint: Callable[[Any, int | None], Iterator[Json]] | None = None
    lesson: Lesson | None = None
    #: Its keyboard keys in a line, for the simulator to show.
    keys: str = ""
    #: A timed game comes back paused, and pauses when it is put down.
    timed: bool = False

    def header(self, seed: int, options: JsonObject) -> JsonObject:
        return {"format": FORMAT, "game": self.name, "seed": seed, **options}

    def options_in(self, header: JsonObject) -> JsonObject:
        keys = {key for variant in self.variants for key in variant.options} | {
            key for key, *_ in self.switches
        }
        return {key: value for key, value in header.items() if key in keys}

    def main_table(self, panel: Panel) -> str | None:
        return self.table(self.variants[0].options, panel)

    def tables(self, panel: Panel) -> dict[str, str]:
        """Each of its high-score lists, with a title."""
        titled = [({}, self.title), *(({switch.key: True}, switch.label) for switch in self.switches)]
        found = (
            (self.table({**self.variants[0].options, **options}, panel), title) for options, title in titled
        )
        return {table: title for table, title in found if table is not None}
