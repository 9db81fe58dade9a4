"""Runs the tagger and the encoder on each message in other threads, as early as can be.

Both work outside the interpreter. Meanwhile Rasa fetches the conversation and runs its other components, or goes on
with other users' turns. Rasa 3.6 has no hook before its NLU, so the message processor's method is wrapped.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor

from catrec_component.plugin import weights
from catrec_component.plugin.channels import as_typed_in_place
from catrec_component.types import Job

_THREADS = 2


@cache
def install() -> None:
    rasas_handle_message = MessageProcessor.handle_message
    waiting: set[UserMessage] = set()

    async def handle_message(self: MessageProcessor, message: UserMessage) -> Any:
        waiting.add(message)
        try:
            await asyncio.sleep(0)  # lets the messages that came with this one get here too
            if message.text and not message.text.startswith("/") and (recommender := weights.serving()):
                for job_for in recommender.tagging, recommender.encoding:
                    started = start(job_for, message.text)
                    if len(waiting) == 1:  # there is nobody else to serve; the NLU component starts the encoder
                        break
                    if started:
                        await asyncio.wrap_future(started)
            return await rasas_handle_message(self, message)
        finally:
            waiting.discard(message)

    MessageProcessor.handle_message = handle_message  # type: ignore[method-assign]


def start(job_for: Callable[[str], Job | None], text: str) -> "Future[None] | None":
    """A job only fills a cache. A failure comes again when the turn reads the message, and is reported there."""
    with suppress(Exception):
        if job := job_for(as_typed_in_place(text)):
            return _threads(os.getpid()).submit(_quietly, job)
    return None


def _quietly(job: Job) -> None:
    with suppress(Exception):
        job()


@cache
def _threads(_process: int) -> ThreadPoolExecutor:
    """Threads do not follow a process into the workers that Sanic forks."""
    return ThreadPoolExecutor(_THREADS)
