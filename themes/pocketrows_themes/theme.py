"""A theme: the colour of every ink, surface and hue. Each is one TOML file, which may be based on another."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Colour = tuple[int, int, int]
#: A theme file's values, by their dotted keys.
Values = dict[tuple[str, ...], Any]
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
    #: In percent.
    opacity: int = 100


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
    def colours(self) -> set[Colour]:
        used = {*self.inks.values(), *(hue.colour for hue in self.hues.values())}
        for style in self.surfaces.values():
            used.update(filter(None, (style.fill, style.edge, style.lip, style.dither)))
        return used

    @property
    def without_colour(self) -> bool:
        return all(red == green == blue for red, green, blue in self.colours)

    @property
    def black_and_white(self) -> bool:
        return self.pieces == "shapes" and self.colours <= {(0, 0, 0), (255, 255, 255)}


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def _flattened(table: Mapping[str, Any], *outer: str) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, *outer, key)
        else:
            yield (*outer, key), value


def values_of(name: str) -> Values:
    own = dict(_flattened(tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))))
    return values_of(own["based_on",]) | own if ("based_on",) in own else own


def build(name: str, values: Values) -> Theme:
    def colour(written: str) -> Colour | None:
        if written == "none":
            return None
        red, green, blue = bytes.fromhex(values.get(("palette", written), written)[1:])
        return red, green, blue

    parts: dict[str, dict[str, Any]] = {"inks": {}, "surfaces": {}, "hues": {}}
    for key, value in values.items():
        if key[0] == "inks":
            parts["inks"][key[1]] = colour(value)
        elif key[0] in parts:
            is_colour = isinstance(value, str) and key[2] != "shape"
            parts[key[0]].setdefault(key[1], {})[key[2]] = colour(value) if is_colour else value
    surfaces = {role: SurfaceStyle(**fields) for role, fields in parts["surfaces"].items()}
    return Theme(
        name,
        values["pieces",],
        parts["inks"],
        surfaces,
        {hue: Hue(**fields) for hue, fields in parts["hues"].items()},
    )


def load(name: str) -> Theme:
    return build(name, values_of(name))
