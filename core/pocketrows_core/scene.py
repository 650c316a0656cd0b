"""A scene: a flat list of items, back to front, that says what things mean and never how they look.

Looks are tuples, which compare quickly. Each ends in its `kind`, so that no two kinds are ever equal.
"""

from typing import NamedTuple

from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Action


class Surface(NamedTuple):
    """A filled area. The theme styles each role: "card", "button", "cell" and so on.

    A role such as "#ff0000" is that colour in every theme, for checking a panel.
    """

    role: str
    kind: str = "surface"


class Mark(NamedTuple):
    #: "frame", "box", "block", "outline", "corners", "disc", "bar", "dot", "halo", "pointer" or "dashes".
    shape: str
    ink: str
    kind: str = "mark"


class Piece(NamedTuple):
    #: "ball", "box", "pod", "wild", "bomb" or "socket".
    form: str
    #: One of HUES. A theme without colour gives each hue a shape.
    hue: str = ""
    #: Picked up, or about to vanish.
    lit: bool = False
    kind: str = "piece"


class Text(NamedTuple):
    words: str
    ink: str
    size: int
    bold: bool
    kind: str = "text"


Look = Surface | Mark | Piece | Text
HUES = ("red", "green", "blue", "yellow", "magenta", "cyan", "orange")


class Item(NamedTuple):
    rect: Rect
    #: None for an area that can be tapped and shows nothing.
    look: Look | None
    action: Action = None


Scene = list[Item]


def action_at(scene: Scene, x: int, y: int, reach: int) -> Action:
    """What a finger there means: the topmost target under it, else the nearest within reach."""
    targets = (item for item in reversed(scene) if item.action is not None)
    nearest = min(targets, key=lambda item: item.rect.distance_to(x, y), default=None)
    return nearest.action if nearest and nearest.rect.distance_to(x, y) <= reach else None
