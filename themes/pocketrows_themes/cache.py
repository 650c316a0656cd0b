"""A cache whose limit is the total weight of what it holds, where `lru_cache` can only count entries."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    def __init__(self, limit: int) -> None:
        self.weight = 0
        self._limit = limit
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def keep(self, key: Hashable, value: T, weight: int) -> T:
        """For a key that `get` did not find. The entries unused for longest make room."""
        self._entries[key] = value, weight
        self.weight += weight
        while self.weight > self._limit and len(self._entries) > 1:
            self.weight -= self._entries.popitem(last=False)[1][1]
        return value
