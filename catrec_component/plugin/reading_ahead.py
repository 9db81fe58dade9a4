"""Reads a message before Rasa asks for it, so that the transformers run beside the interpreter's other work.

A lone message is encoded in another thread while Rasa fetches the conversation. While several users wait, each message
is also read in another thread, and the bot goes on with the others' turns. Rasa 3.6 has no hook before its NLU, so the
message processor's method is wrapped.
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
            await _read(message.text or "", readers if len(waiting) > 1 else None)
            return await rasas_handle_message(self, message)
        finally:
            waiting.discard(message)

    MessageProcessor.handle_message = handle_message  # type: ignore[method-assign]


async def _read(text: str, readers: ThreadPoolExecutor | None) -> None:
    """This only fills caches. A failure comes again when the turn reads the message, and is reported there."""
    if text.startswith("/") or not (recommender := weights.serving()):
        return
    with suppress(Exception):
        if readers:
            await asyncio.wrap_future(readers.submit(recommender.prepare, as_typed_in_place(text)))
        else:
            recommender.expect(as_typed_in_place(text))
