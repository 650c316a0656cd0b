"""Finds the pixels that really changed, and packs them as RGB565."""

from collections.abc import Iterator

from PIL import Image, ImageChops

from pocketrows_core.geometry import Rect

_TOP_FIVE = [value & 0xF8 for value in range(256)]
_GREEN_HIGH = [value >> 5 for value in range(256)]
_GREEN_LOW = [value << 3 & 0xE0 for value in range(256)]
_LOW_FIVE = [value >> 3 for value in range(256)]


def rgb565(image: Image.Image, *, high_byte_first: bool = True) -> bytes:
    red, green, blue = image.split()
    high = ImageChops.add(red.point(_TOP_FIVE), green.point(_GREEN_HIGH))
    low = ImageChops.add(green.point(_GREEN_LOW), blue.point(_LOW_FIVE))
    return Image.merge("LA", (high, low) if high_byte_first else (low, high)).tobytes()


class Changes:
    """Remembers what the glass holds, so that damage can be trimmed to what differs from it."""

    def __init__(self) -> None:
        self._glass: Image.Image | None = None

    def forget(self) -> None:
        self._glass = None

    def windows(self, frame: Image.Image, damage: list[Rect]) -> Iterator[tuple[Rect, Image.Image]]:
        if self._glass is None:
            self._glass = frame.copy()
            yield Rect(0, 0, *frame.size), frame
            return
        for area in damage:
            patch = frame.crop(area.box)
            box = ImageChops.difference(patch, self._glass.crop(area.box)).getbbox()
            if box is not None:
                self._glass.paste(patch, area[:2])
                yield (
                    Rect(area.x + box[0], area.y + box[1], box[2] - box[0], box[3] - box[1]),
                    patch.crop(box),
                )
