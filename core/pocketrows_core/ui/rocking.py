"""A thumb that holds left or right on a cross can brush up or down, which in Columns would drop the tile."""

from collections.abc import Hashable

from pocketrows_core.inputs import Button, ButtonEvent, Event, FocusLost, KeyEvent

#: While steering, up or down counts once it has been held this long.
MEANT_MS = 50
_SIDEWAYS = frozenset({Button.LEFT, Button.RIGHT, "left", "right"})
_UPRIGHT = frozenset({Button.UP, Button.DOWN, "up", "down"})


class RockingFilter:
    def __init__(self) -> None:
        self._steering: set[Hashable] = set()
        self._doubted: ButtonEvent | KeyEvent | None = None
        self._left_ms = 0

    def filter(self, event: Event) -> list[Event]:
        """The events to act on now. Another press shows that a doubted press was meant."""
        if isinstance(event, FocusLost):
            self._steering.clear()
            self._doubted = None
        if not isinstance(event, ButtonEvent | KeyEvent):
            return [*self.release(), event]
        source = event[0]
        if self._doubted is not None and source == self._doubted[0]:
            if not event.down:
                self._doubted = None
            return []
        meant = self.release() if event.down else []
        if source in _SIDEWAYS:
            if event.down:
                self._steering.add(source)
            else:
                self._steering.discard(source)
        if source in _UPRIGHT and event.down and self._steering:
            self._doubted, self._left_ms = event, MEANT_MS
            return meant
        return [*meant, event]

    def due(self) -> int | None:
        return None if self._doubted is None else self._left_ms

    def advance(self, ms: int) -> list[Event]:
        self._left_ms -= ms
        return self.release() if self._left_ms <= 0 else []

    def release(self) -> list[Event]:
        doubted, self._doubted = self._doubted, None
        return [] if doubted is None else [doubted]
