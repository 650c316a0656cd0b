"""Paints scenes into a frame, touching only what differs from the scene before."""

from collections import OrderedDict

from PIL import Image

from pocketrows_core.geometry import Rect
from pocketrows_core.scene import Look, Mark, Piece, Scene, Surface, Text
from pocketrows_themes import flat_pieces, font, masks, shaded_pieces, surfaces
from pocketrows_themes.theme import Colour, Theme

#: The tile cache's limit, in pixels.
CACHE_PIXELS = 400_000

Drawn = tuple[Rect, Look]
#: What to paste, and through which mask.
Tile = tuple[Colour | Image.Image, Image.Image | None]


def merged(rects: list[Rect]) -> list[Rect]:
    """Joins rectangles wherever that repaints no more pixels than keeping them apart."""
    kept: list[Rect] = []
    for rect in sorted(rects, key=lambda rect: (-rect.area, rect)):
        while other := next((old for old in kept if old.union(rect).area <= old.area + rect.area), None):
            kept.remove(other)
            rect = rect.union(other)
        kept.append(rect)
    return kept


class Painter:
    def __init__(self, theme: Theme, size: tuple[int, int], unit: int) -> None:
        self.theme = theme
        self.frame = Image.new("RGB", size)
        self._unit = unit
        self._bounds = Rect(0, 0, *size)
        self._shown: list[Drawn] = []
        self._tiles: OrderedDict[tuple[Look, int, int], Tile] = OrderedDict()
        self._cached_pixels = 0

    def paint(self, scene: Scene) -> list[Rect]:
        """Brings the frame up to date, and answers with the areas that were repainted."""
        drawn = [(rect, look) for rect, look, _ in scene if look is not None]
        if drawn == self._shown:
            return []
        changed = (rect.overlap(self._bounds) for rect in self._changed(drawn))
        damage = merged([rect for rect in changed if rect])
        self._shown = drawn
        for area in damage:
            self._repaint(area)
        return damage

    def paint_whole(self, scene: Scene) -> None:
        self._shown = [(rect, look) for rect, look, _ in scene if look is not None]
        self._repaint(self._bounds)

    def _changed(self, drawn: list[Drawn]) -> set[Rect]:
        differing = set(drawn).symmetric_difference(self._shown)
        changed = {rect for rect, _ in differing}
        before = [item for item in self._shown if item not in differing]
        after = [item for item in drawn if item not in differing]
        if len(before) != len(after):
            return {self._bounds}
        # Items that stay can still change places in the stack.
        return changed.union(
            *((old[0], new[0]) for old, new in zip(before, after, strict=True) if old != new)
        )

    def _repaint(self, area: Rect) -> None:
        left, top, right, bottom = area.box
        patch = Image.new("RGB", (area.width, area.height))
        for (x, y, width, height), look in self._shown:
            if x < right and y < bottom and x + width > left and y + height > top and width > 0 < height:
                paint, mask = self._tile(look, width, height)
                patch.paste(paint, (x - left, y - top, x - left + width, y - top + height), mask)
        self.frame.paste(patch, (left, top))

    def _tile(self, look: Look, width: int, height: int) -> Tile:
        key = look, width, height
        if (tile := self._tiles.get(key)) is not None:
            self._tiles.move_to_end(key)
            return tile
        tile = self._tiles[key] = self._render(look, (width, height))
        self._cached_pixels += width * height
        while self._cached_pixels > CACHE_PIXELS and len(self._tiles) > 1:
            (_, old_width, old_height), _ = self._tiles.popitem(last=False)
            self._cached_pixels -= old_width * old_height
        return tile

    def _render(self, look: Look, size: masks.Size) -> Tile:
        theme = self.theme
        match look:
            case Text(words, ink, text_size, bold):
                return theme.inks[ink], font.mask(words, text_size, bold)
            case Surface(role) if role.startswith("#"):
                red, green, blue = bytes.fromhex(role[1:])
                return (red, green, blue), None
            case Surface(role):
                style = theme.surfaces[role]
                if style.fill is not None and style == type(style)(fill=style.fill):
                    return style.fill, None
                image = surfaces.surface(style, size, self._unit)
            case Mark(shape, ink):
                image = surfaces.mark(shape, theme.inks[ink], size, self._unit)
            case Piece():
                image = (shaded_pieces if theme.pieces == "shaded" else flat_pieces).piece(look, theme, size)
        return image.convert("RGB"), image.getchannel("A")
