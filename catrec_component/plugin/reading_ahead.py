"""Reads and encodes each message in another thread, from the moment that it arrives.

Most of that is the two transformers, which run outside the interpreter. Meanwhile Rasa fetches the conversation, or
goes on with other users' turns. Rasa 3.6 has no hook before its NLU, so the message processor's method is wrapped.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor

from catrec_component.plugin import weights
from catrec_component.plugin.channels import as_typed_in_place

_THREADS = 2


@cache
def install() -> None:
    rasas_handle_message, readers = MessageProcessor.handle_message, ThreadPoolExecutor(_THREADS)
    waiting: set[UserMessage] = set()

    async def handle_message(self: MessageProcessor, message: UserMessage) -> Any:
        waiting.add(message)
        try:
            await asyncio.sleep(0)  # lets the messages that came with this one get here too
            if message.text and not message.text.startswith("/"):
                read = readers.submit(_read, message.text)
                if len(waiting) > 1:
                    await asyncio.wrap_future(read)
            return await rasas_handle_message(self, message)
        finally:
            waiting.discard(message)

    MessageProcessor.handle_message = handle_message  # type: ignore[method-assign]


def _read(text: str) -> None:
    """This only fills caches. A failure comes again when the turn reads the message, and is reported there."""
    with suppress(Exception):
        if recommender := weights.serving():
            recommender.prepare(as_typed_in_place(text))
