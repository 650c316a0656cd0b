"""A queue of frames to show. The position has already moved on, so skipping them loses nothing."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

FrameT = TypeVar("FrameT")


class Animation(Generic[FrameT]):
    def __init__(self, enabled: Callable[[], bool]) -> None:
        self._enabled = enabled
        self._frames: deque[tuple[int, FrameT]] = deque()
        self._shown_ms = 0

    @property
    def frame(self) -> FrameT | None:
        return self._frames[0][1] if self._frames else None

    def add(self, frames: list[tuple[int, FrameT]]) -> None:
        """Each frame comes with its time in milliseconds."""
        if self._enabled():
            self._frames.extend(frames)

    def due(self) -> int | None:
        return self._frames[0][0] - self._shown_ms if self._frames else None

    def advance(self, ms: int) -> None:
        self._shown_ms += ms
        while self._frames and self._shown_ms >= self._frames[0][0]:
            self._shown_ms -= self._frames.popleft()[0]
        if not self._frames:
            self._shown_ms = 0

    def skip(self) -> None:
        self._frames.clear()
        self._shown_ms = 0
