"""While several messages wait, runs the tagger and the encoder on them in other threads.

Both work outside the interpreter, so Rasa goes on with other users' turns meanwhile. A lone message stays in Rasa's
thread: handing it over costs more than it saves. Rasa 3.6 has no hook before its NLU, so the message processor's method
is wrapped.
"""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor

from catrec_component.plugin import weights
from catrec_component.plugin.channels import as_typed_in_place
from catrec_component.recommender import Recommender

_THREADS = 2


@cache
def install() -> None:
    rasas_handle_message = MessageProcessor.handle_message
    waiting: set[UserMessage] = set()

    async def handle_message(self: MessageProcessor, message: UserMessage) -> Any:
        waiting.add(message)
        try:
            await asyncio.sleep(0)  # lets the messages that came with this one get here too
            recommender = weights.serving()
            if len(waiting) > 1 and recommender and message.text and not message.text.startswith("/"):
                await _read_ahead(recommender, as_typed_in_place(message.text))
            return await rasas_handle_message(self, message)
        finally:
            waiting.discard(message)

    MessageProcessor.handle_message = handle_message  # type: ignore[method-assign]


async def _read_ahead(recommender: Recommender, text: str) -> None:
    """This only fills caches. A failure comes again when the turn reads the message, and is reported there."""
    with suppress(Exception):
        for job_for in recommender.tagging, recommender.encoding:
            if job := job_for(text):
                await asyncio.get_running_loop().run_in_executor(_threads(os.getpid()), job)


@cache
def _threads(_process: int) -> ThreadPoolExecutor:
    """Threads do not follow a process into the workers that Sanic forks."""
    return ThreadPoolExecutor(_THREADS)
