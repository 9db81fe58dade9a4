"""Threads for work that runs outside the interpreter, such as the graphs, so that the caller can go on meanwhile."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from queue import LifoQueue
from threading import Lock
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_MOST_THREADS = 4


class Later(Generic[T]):
    """A result that was begun. The first call finishes it, and lets go of all that went into it."""

    _result: T

    def __init__(self, finish: Callable[[], T]) -> None:
        self._finish: Callable[[], T] | None = finish

    def __call__(self) -> T:
        if finish := self._finish:
            self._result, self._finish = finish(), None
        return self._result


def begun(work: Callable[..., T], *arguments: Any) -> Future[T]:
    """Waits until a thread has taken the work up. If the caller kept the interpreter, none could begin."""
    idle, waiting = _idle_threads(os.getpid()), Lock()
    thread = idle.get()

    def begin() -> T:
        waiting.release()
        try:
            return work(*arguments)
        finally:
            idle.put(thread)

    waiting.acquire()
    future = thread.submit(begin)
    waiting.acquire()
    return future


@cache
def _idle_threads(_process: int) -> LifoQueue[ThreadPoolExecutor]:
    """The one that was used last is the quickest. Threads do not follow a process into the workers that it forks."""
    idle: LifoQueue[ThreadPoolExecutor] = LifoQueue()
    for _ in range(_MOST_THREADS):
        idle.put(ThreadPoolExecutor(1))
    return idle
