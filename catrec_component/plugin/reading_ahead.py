"""Begins to read a message as soon as it comes, so that the tagger runs while Rasa fetches the conversation.

Rasa 3.6 has no hook before its NLU, so the message processor's method is wrapped.
"""

from contextlib import suppress
from functools import cache
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor

from catrec_component.plugin import weights
from catrec_component.plugin.channels import as_typed_in_place


@cache
def install() -> None:
    rasas_handle_message = MessageProcessor.handle_message

    async def handle_message(self: MessageProcessor, message: UserMessage) -> Any:
        # This only fills caches. A failure comes again when the turn reads the message, and is reported there.
        with suppress(Exception):
            if message.text and not message.text.startswith("/") and (recommender := weights.serving()):
                recommender.begin_reading(as_typed_in_place(message.text))
        return await rasas_handle_message(self, message)

    MessageProcessor.handle_message = handle_message  # type: ignore[method-assign]
