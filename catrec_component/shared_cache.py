"""A cache for results that several threads may want at once."""

from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")


class SharedCache(Generic[T]):
    """Whichever thread asks first does the work, and any other waits for it. A failure is not remembered."""

    def __init__(self, work: Callable[[str], T], size: int) -> None:
        self._work = work
        self._entry_of: Callable[[str], tuple[Lock, list[T]]] = lru_cache(maxsize=size)(lambda _: (Lock(), []))

    def __call__(self, text: str) -> T:
        lock, results = self._entry_of(text)
        with lock:
            if not results:
                results.append(self._work(text))
        return results[0]

    def __contains__(self, text: str) -> bool:
        return bool(self._entry_of(text)[1])
