"""Rotation, done in software so that each board needs only one MADCTL and one pair of offsets."""

from PIL import Image

from pocketrows_core.geometry import Rect

_CLOCKWISE = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}


def rotated_size(size: tuple[int, int], rotation: int) -> tuple[int, int]:
    return (size[1], size[0]) if rotation % 180 else size


def rotated_image(image: Image.Image, rotation: int) -> Image.Image:
    return image.transpose(_CLOCKWISE[rotation % 360]) if rotation % 360 else image


def turned_rect(rect: Rect, size: tuple[int, int], rotation: int) -> Rect:
    """Where a rectangle of a picture of this size lands, once the picture is turned clockwise."""
    for _ in range(rotation % 360 // 90):
        rect, size = Rect(size[1] - rect.bottom, rect.x, rect.height, rect.width), (size[1], size[0])
    return rect


class Rotator:
    """Keeps a turned copy of the frame up to date, a damaged area at a time."""

    def __init__(self, display_size: tuple[int, int], rotation: int) -> None:
        self.size = rotated_size(display_size, rotation)
        self._rotation = rotation
        self._turned = Image.new("RGB", display_size) if rotation else None

    def turn(self, frame: Image.Image, damage: list[Rect]) -> tuple[Image.Image, list[Rect]]:
        if self._turned is None:
            return frame, damage
        landed = [turned_rect(rect, self.size, self._rotation) for rect in damage]
        for rect, target in zip(damage, landed, strict=True):
            self._turned.paste(rotated_image(frame.crop(rect.box), self._rotation), target[:2])
        return self._turned, landed
