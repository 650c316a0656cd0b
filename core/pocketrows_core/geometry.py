"""Rectangles in whole panel pixels."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.width, self.y + self.height

    def inset(self, across: int, down: int | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: int, height: int) -> "Rect":
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def kept_within(self, outer: "Rect") -> "Rect":
        x = max(outer.x, min(self.x, outer.right - self.width))
        return Rect(x, max(outer.y, min(self.y, outer.bottom - self.height)), self.width, self.height)

    def cut_top(self, height: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        """The strip that was cut off, and the rest. The other three cuts answer in the same order."""
        rest = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def rows(self, count: int, gap: int = 0) -> list["Rect"]:
        """Equal rows, centred, with any odd pixels left outside them."""
        pitch = (self.height + gap) // count
        top = self.y + (self.height + gap - pitch * count) // 2
        return [Rect(self.x, top + pitch * index, self.width, pitch - gap) for index in range(count)]

    def columns(self, count: int, gap: int = 0) -> list["Rect"]:
        pitch = (self.width + gap) // count
        left = self.x + (self.width + gap - pitch * count) // 2
        return [Rect(left + pitch * index, self.y, pitch - gap, self.height) for index in range(count)]

    def distance_to(self, x: int, y: int) -> int:
        return max(self.x - x, x - self.right + 1, self.y - y, y - self.bottom + 1, 0)

    def overlap(self, other: "Rect") -> "Rect | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, width, height) if width > 0 and height > 0 else None

    def union(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)
