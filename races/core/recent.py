"""Memory between one request and the next. Another process lacks it, so nothing relies on it."""

from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Holds the last `most` things put in. Unlike Django's cache, it does not pickle them."""

    def __init__(self, most: int) -> None:
        self._most, self._lock = most, Lock()
        self._things: dict[Hashable, T] = {}

    def take(self, key: Hashable) -> T | None:
        """It is the taker's alone, until it is put back."""
        with self._lock:
            return self._things.pop(key, None)

    def put(self, key: Hashable, thing: T) -> None:
        with self._lock:
            self._things[key] = thing
            if len(self._things) > self._most:
                del self._things[next(iter(self._things))]
