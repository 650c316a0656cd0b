"""The project's pixel font.

`glyphs.txt` holds one character a line, then its rows from the top. Capitals are seven rows high,
and descenders take two more.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

_UNKNOWN = "\ufffd"
_SPACE = ("..",)
Glyph = tuple[str, ...]


@cache
def _glyphs() -> dict[str, Glyph]:
    lines = Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").splitlines()
    return {line[0]: tuple(line[2:].split()) for line in lines} | {" ": _SPACE}


def _plain(character: str) -> Glyph:
    """A letter that the font lacks is shown without its accent, or else as a box."""
    glyphs = _glyphs()
    return glyphs.get(character) or glyphs.get(unicodedata.normalize("NFKD", character)[0], glyphs[_UNKNOWN])


def _emboldened(rows: Glyph) -> Glyph:
    """Thickens each stroke rightward, except where that would close a one-pixel gap."""
    if "#.#.#" in rows:
        return tuple(row[0] * 2 + row[1] + row[2] * 2 + row[3] + row[4] * 2 for row in rows)
    if any(row.startswith("#.#") for row in rows):
        rows = tuple(row[:2] + row[1:] for row in rows)
    return tuple((row + ".").replace("#.#", "#_#").replace("#.", "##").replace("_", ".") for row in rows)


def _doubled(rows: Glyph) -> Glyph:
    """Twice the size, with diagonal steps filled in so that curves do not turn to blocks."""

    def ink(x: int, y: int) -> bool:
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#"

    def quarter(x: int, y: int, dx: int, dy: int) -> str:
        return "#" if ink(x, y) or (ink(x + dx, y) and ink(x, y + dy) and not ink(x + dx, y + dy)) else "."

    return tuple(
        "".join(quarter(x, y, dx, dy) for x in range(len(rows[0])) for dx in (-1, 1))
        for y in range(len(rows))
        for dy in (-1, 1)
    )


@lru_cache(maxsize=512)
def _glyph(character: str, size: int, bold: bool) -> Image.Image:
    rows = _plain(character)
    if bold and character.isascii():
        rows = _emboldened(rows)
    if size % 2 == 0:
        rows, size = _doubled(rows), size // 2
    data = "".join(rows).encode().translate(bytes.maketrans(b"#.", b"\xff\x00"))
    image = Image.frombytes("L", (len(rows[0]), len(rows)), data)
    return image.resize((image.width * size, image.height * size), Image.Resampling.NEAREST)


@lru_cache(maxsize=1024)
def measure(words: str, size: int, bold: bool) -> tuple[int, int]:
    glyphs = [_glyph(character, size, bold) for character in words]
    width = sum(glyph.width + size for glyph in glyphs) - size
    return max(0, width), max([7 * size, *(glyph.height for glyph in glyphs)])


def mask(words: str, size: int, bold: bool) -> Image.Image:
    image, x = Image.new("L", measure(words, size, bold)), 0
    for character in words:
        glyph = _glyph(character, size, bold)
        image.paste(glyph, (x, 0))
        x += glyph.width + size
    return image
