"""Paints scenes into a frame, touching only what differs from the scene before."""

from contextlib import suppress

from cachetools import LRUCache
from PIL import Image

from pocketrows_core.geometry import Rect
from pocketrows_core.scene import Look, Mark, Pattern, Piece, Scene, Sprite, Surface, Text
from pocketrows_themes import damage
from pocketrows_themes.art import flat_pieces, masks, shaded_pieces, sprites, surfaces
from pocketrows_themes.fonts import font
from pocketrows_themes.theme import Colour, Theme

#: The caches' limits, in screens' worth of pixels.
TILE_SCREENS, PATCH_SCREENS = 2, 1
_LARGEST_PATCH_KEPT = 8_000
#: What an entry costs besides its pixels, counted as so many more.
_ENTRY_WEIGHT = 200

#: A look, and its place and size in a patch.
Layer = tuple[Look, int, int, int, int]
#: What to paste, and through which mask.
Tile = tuple[Colour | Image.Image, Image.Image | None]
#: A patch's width, height and layers.
Recipe = tuple[int, int, tuple[Layer, ...]]


def _tile_weight(tile: Tile) -> int:
    pictures = (part for part in tile if isinstance(part, Image.Image))
    return _ENTRY_WEIGHT + max((picture.width * picture.height for picture in pictures), default=0)


def _patch_weight(patch: Image.Image) -> int:
    # Twice over, since its key is a list of layers.
    return 2 * _ENTRY_WEIGHT + patch.width * patch.height


class Painter:
    def __init__(self, theme: Theme, size: tuple[int, int], unit: int) -> None:
        self.theme = theme
        self.frame = Image.new("RGB", size)
        self._unit = unit
        self._bounds = Rect(0, 0, *size)
        self._shown: Scene = []
        self._tiles: LRUCache[tuple[Look, int, int], Tile] = LRUCache(
            TILE_SCREENS * self._bounds.area, _tile_weight
        )
        #: Each surface that is one colour inside its rim: that colour, and the rim's width.
        self._flat: dict[Look, tuple[Surface, int]] = {
            Surface(role): (Surface("#" + bytes(style.fill).hex()), surfaces.rim(style, unit))
            for role, style in theme.surfaces.items()
            if style.fill is not None and style.dither is None and style.opacity == 100
        }
        self._patches: LRUCache[Recipe, Image.Image] = LRUCache(
            PATCH_SCREENS * self._bounds.area, _patch_weight
        )

    def paint(self, scene: Scene) -> list[Rect]:
        """Brings the frame up to date, and returns the areas that were repainted."""
        if scene == self._shown:
            return []
        changed = (rect.overlap(self._bounds) for rect in damage.between(self._shown, scene))
        areas = damage.merged([rect for rect in changed if rect])
        self._shown = scene
        for area in areas:
            self._repaint(area)
        return areas

    def paint_whole(self, scene: Scene) -> None:
        self._shown = scene
        self._repaint(self._bounds)

    def _repaint(self, area: Rect) -> None:
        left, top, width, height = area
        key = width, height, self._layers(area)
        try:
            patch = self._patches[key]
        except KeyError:
            patch = self._patch(*key)
            if width * height <= _LARGEST_PATCH_KEPT:
                self._patches[key] = patch
        self.frame.paste(patch, (left, top, left + width, top + height))

    def _layers(self, area: Rect) -> tuple[Layer, ...]:
        """What shows in an area, told so that the same picture somewhere else reads the same."""
        left, top, right, bottom = area.box
        layers: list[Layer] = []
        for (x, y, width, height), look, _ in reversed(self._shown):
            if (
                y < bottom
                and y + height > top
                and x < right
                and x + width > left
                and look
                and width > 0 < height
            ):
                if flat := self._flat.get(look):
                    fill, rim = flat
                    if (
                        x + rim <= left
                        and y + rim <= top
                        and x + width - rim >= right
                        and y + height - rim >= bottom
                    ):
                        layers.append((fill, 0, 0, right - left, bottom - top))
                        break
                layers.append((look, x - left, y - top, width, height))
        return tuple(reversed(layers))

    def _patch(self, width: int, height: int, layers: tuple[Layer, ...]) -> Image.Image:
        patch = Image.new("RGB", (width, height))
        for look, x, y, across, down in layers:
            paint, mask = self._tile(look, across, down)
            patch.paste(paint, (x, y, x + across, y + down), mask)
        return patch

    def _tile(self, look: Look, width: int, height: int) -> Tile:
        key = look, width, height
        try:
            return self._tiles[key]
        except KeyError:
            tile = self._render(look, (width, height))
        # The cache refuses one that is larger than all of it.
        with suppress(ValueError):
            self._tiles[key] = tile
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
            case Sprite():
                image = sprites.sprite(look, theme, size)
            case Pattern(tile):
                image = sprites.pattern(tile, theme, size, self._unit)
            case Piece():
                image = (shaded_pieces if theme.pieces == "shaded" else flat_pieces).piece(look, theme, size)
        alpha = image.getchannel("A")
        return image.convert("RGB"), None if alpha.getextrema() == (255, 255) else alpha
