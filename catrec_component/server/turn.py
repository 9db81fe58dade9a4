"""One turn on behalf of a channel: it happens once, is stored before it is answered, and never ends in silence."""

import asyncio
import logging
import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, NoReturn

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sanic.exceptions import InvalidUsage
from sanic.request import Request

from catrec_component.plugin.actions import apology
from catrec_component.plugin.locks import POLL_SECONDS
from catrec_component.plugin.stored_events import turn_events
from catrec_component.server.guard import Refusal
from catrec_component.server.store import StaleTracker, refusing_stale_trackers

LONGEST_ID = 255  # the width of the columns in Rasa's SQL store
ATTEMPTS = 50  # an attempt fails only because another turn of the same conversation has succeeded

logger = logging.getLogger(__name__)
Reply = dict[str, Any]


class Unavailable(Exception):
    """There is no model, or a store is away. The message can be sent again."""


@dataclass(frozen=True)
class Message:
    sender: str
    text: str
    channel: str
    id: str | None = None  # chosen by the caller, who may send the message again
    metadata: dict[str, Any] | None = None


def read_body(request: Request) -> dict[str, Any]:
    """The request's JSON object, whose `message` is text that can be written as UTF-8."""
    try:
        body = request.json
    except InvalidUsage:
        body = None
    if not isinstance(body, dict) or not isinstance(body.get("message"), str):
        raise Refusal(HTTPStatus.BAD_REQUEST, 'The body must be a JSON object with a text under "message".')
    return body | {"message": body["message"].encode(errors="replace").decode()}


def read_id(body: dict[str, Any], field: str) -> str | None:
    """A sender or a message's id, if the body has one."""
    if body.get(field) is None:
        return None
    text = str(body[field])
    if type(body[field]) not in (str, int) or not text.strip() or len(text) > LONGEST_ID or not text.isprintable():
        raise Refusal(HTTPStatus.BAD_REQUEST, f'"{field}" must be 1 to {LONGEST_ID} printable characters.')
    return text


async def take_turn(agent: Agent, message: Message) -> list[Reply]:
    with using_stores(agent, message.sender):
        output = await _answered(agent, message)
        if not output.messages and _owes_reply(await stored_tracker(agent, message.sender)):
            logger.error("No action replied to '%s': see whether one failed above.", message.sender)
            await output.send_text_message(message.sender, apology_text(agent))
    return output.messages


async def stored_tracker(agent: Agent, sender: str) -> DialogueStateTracker:
    """The latest session as the store hands it to Rasa; an empty one if the store has none."""
    return await agent.tracker_store.retrieve(sender) or agent.tracker_store.init_tracker(sender)


@contextmanager
def using_stores(agent: Agent, sender: str) -> Iterator[None]:
    """Left alone, Rasa answers from an empty conversation while its store is away, and then forgets the turn."""
    if not agent.is_ready():
        raise Unavailable
    agent.tracker_store._on_tracker_store_error = _raise
    try:
        yield
    except (Refusal, Unavailable):
        raise
    except Exception as error:
        logger.exception("The conversation of '%s' could not be read or stored.", sender)
        raise Unavailable from error


def apology_text(agent: Agent) -> str:
    return apology(agent.domain.responses if agent.domain else None)


async def _answered(agent: Agent, message: Message) -> CollectingOutputChannel:
    """Servers that share no lock store may take two turns of a conversation at once. The slower takes its own again."""
    for _ in range(ATTEMPTS):
        with suppress(StaleTracker), refusing_stale_trackers():
            async with agent.lock_store.lock(message.sender, wait_time_in_seconds=POLL_SECONDS):
                return await _answered_before(agent, message) or await _answered_now(agent, message)
        await asyncio.sleep(random.uniform(0, POLL_SECONDS))
    raise StaleTracker


async def _answered_before(agent: Agent, message: Message) -> CollectingOutputChannel | None:
    events = await turn_events(agent.tracker_store, message.sender, message.id) if message.id else []
    if not events:
        return None
    if events[0].text != message.text.strip():
        raise Refusal(HTTPStatus.CONFLICT, 'Another message had this "message_id": give each message its own.')
    output = CollectingOutputChannel()
    for event in events:
        if isinstance(event, BotUttered):
            await output.send_response(message.sender, event.message())
    return output


async def _answered_now(agent: Agent, message: Message) -> CollectingOutputChannel:
    output = CollectingOutputChannel()
    fields = {"input_channel": message.channel, "message_id": message.id, "metadata": message.metadata}
    await agent.processor.handle_message(UserMessage(message.text, output, message.sender, **fields))
    return output


def _owes_reply(tracker: DialogueStateTracker) -> bool:
    """Silence is right in a paused conversation, and after `/restart` or `/session_start`, which leave no message."""
    events = tracker.events_after_latest_restart()
    return not tracker.is_paused() and any(isinstance(event, UserUttered) for event in events)


def _raise(error: Exception) -> NoReturn:
    raise error
