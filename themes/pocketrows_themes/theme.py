"""A theme: the colour of every ink, surface and hue, read from one TOML file."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Colour = tuple[int, int, int]
FOLDER = Path(__file__).with_name("themes")


@dataclass(frozen=True)
class SurfaceStyle:
    fill: Colour | None = None
    edge: Colour | None = None
    #: The edge's width in pixels.
    weight: int = 1
    #: A lip along the bottom, which makes a button stand up.
    lip: Colour | None = None
    #: Corner radius in layout units.
    radius: int = 0
    #: Every other pixel is painted in this colour.
    dither: Colour | None = None
    opacity: float = 1.0


@dataclass(frozen=True)
class Hue:
    colour: Colour
    shape: str


@dataclass(frozen=True)
class Theme:
    name: str
    #: "shaded" pieces differ in colour; "shapes" are flat silhouettes in the theme's own shades.
    pieces: str
    inks: dict[str, Colour]
    surfaces: dict[str, SurfaceStyle]
    hues: dict[str, Hue]

    @property
    def black_and_white(self) -> bool:
        used = {*self.inks.values(), *(hue.colour for hue in self.hues.values())}
        for style in self.surfaces.values():
            used.update(filter(None, (style.fill, style.edge, style.lip, style.dither)))
        return self.pieces == "shapes" and used <= {(0, 0, 0), (255, 255, 255)}


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def load(name: str) -> Theme:
    table = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))

    def colour(value: str) -> Colour:
        red, green, blue = bytes.fromhex(table["palette"].get(value, value)[1:])
        return red, green, blue

    def style(fields: dict[str, Any]) -> SurfaceStyle:
        read: dict[str, Any] = {
            key: colour(value) if isinstance(value, str) else value for key, value in fields.items()
        }
        return SurfaceStyle(**read)

    return Theme(
        name=name,
        pieces=table["pieces"],
        inks={role: colour(value) for role, value in table["inks"].items()},
        surfaces={role: style(fields) for role, fields in table["surfaces"].items()},
        hues={hue: Hue(colour(fields["colour"]), fields["shape"]) for hue, fields in table["hues"].items()},
    )
