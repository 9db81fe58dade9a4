"""A cache for results that several threads may want at once."""

from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import TypeVar

T = TypeVar("T")


def shared_cache(work: Callable[[str], T], size: int) -> Callable[[str], T]:
    """Whichever thread asks first does the work, and any other waits for it. A failure is not remembered."""

    @lru_cache(maxsize=size)
    def entry_of(_text: str) -> tuple[Lock, list[T]]:
        return Lock(), []

    def cached(text: str) -> T:
        lock, results = entry_of(text)
        with lock:
            if not results:
                results.append(work(text))
        return results[0]

    return cached
