"""What the touch reader asks of a chip."""

from abc import ABC, abstractmethod

#: In the chip's own axes, each from 0 to 1.
Point = tuple[float, float]


class TouchChip(ABC):
    #: A finger has lifted once the chip has reported none for this long.
    lift_ms = 30

    @abstractmethod
    def start(self) -> None:
        """Raises OSError if the chip does not answer as it should."""

    @abstractmethod
    def read(self) -> Point | None:
        """The first finger, if there is news of one."""
