"""A mapping that drops what was used longest ago, to stay within a total size."""

from collections import OrderedDict
from typing import Generic, TypeVar

T = TypeVar("T")


class LruCache(Generic[T]):
    def __init__(self, capacity: int) -> None:
        self._capacity, self._total = capacity, 0
        self._entries: OrderedDict[str, tuple[T, int]] = OrderedDict()

    def get(self, key: str) -> T | None:
        if key not in self._entries:
            return None
        self._entries.move_to_end(key)
        return self._entries[key][0]

    def put(self, key: str, value: T, size: int = 1) -> None:
        """The newest value is kept even if it is larger than the capacity."""
        self.discard(key)
        while self._entries and self._total + size > self._capacity:
            self.discard(next(iter(self._entries)))
        self._entries[key] = value, size
        self._total += size

    def discard(self, key: str) -> None:
        if key in self._entries:
            self._total -= self._entries.pop(key)[1]
