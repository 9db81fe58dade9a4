"""Makes Rasa's Redis lock store take its locks atomically, and a message that waits for a lock look again soon.

Rasa reads a conversation's lock, changes it and writes it back. Two servers that do so at once both go ahead, and one
of their turns is lost; or one writes back the other's spent ticket, and the conversation waits for it to expire.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partialmethod
from weakref import WeakValueDictionary

from rasa.core.lock_store import LOCK_LIFETIME, InMemoryLockStore, LockStore, RedisLockStore
from redis import RedisError
from redis.lock import Lock

POLL_SECONDS = 0.01

# Within one process, the messages of a conversation wait here, in the order in which they came.
_queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def install() -> None:
    RedisLockStore.lock = _lock  # type: ignore[method-assign, assignment]
    # Rasa's own wait is a whole second, which a user's second message would lose while the first is being answered.
    quick = partialmethod(LockStore.lock, wait_time_in_seconds=POLL_SECONDS)
    InMemoryLockStore.lock = quick  # type: ignore[method-assign, assignment]


@asynccontextmanager
async def _lock(
    store: RedisLockStore, conversation_id: str, lock_lifetime: float = LOCK_LIFETIME, wait_time_in_seconds: float = 0
) -> AsyncIterator[None]:
    """The lock is renewed while its turn runs, so it expires only if the server has died."""
    lock = store.red.lock(f"catrec-{store.key_prefix}{conversation_id}", timeout=lock_lifetime, blocking=False)
    async with _queues.setdefault(conversation_id, asyncio.Lock()):
        while not lock.acquire():
            await asyncio.sleep(POLL_SECONDS)
        renewal = asyncio.create_task(_renew(lock, lock_lifetime / 3))
        try:
            yield
        finally:
            renewal.cancel()
            with suppress(RedisError):  # by now the turn is stored, and must be answered
                lock.release()


async def _renew(lock: Lock, seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        with suppress(RedisError):
            lock.reacquire()
