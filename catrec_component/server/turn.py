"""One turn on behalf of a channel: it is stored before it is answered, and it never ends in silence."""

import logging
from http import HTTPStatus
from typing import Any, NoReturn

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sanic.exceptions import InvalidUsage
from sanic.request import Request

from catrec_component.plugin.actions import apology
from catrec_component.server.guard import Refusal, check_size

logger = logging.getLogger(__name__)
Reply = dict[str, Any]


class Unavailable(Exception):
    """There is no model, or a store is away. The turn has not happened, and it can be sent again."""


def read_body(request: Request) -> dict[str, Any]:
    """The request's JSON object, whose `message` is text that can be written as UTF-8."""
    check_size(len(request.body))  # under a plain `rasa run`, nothing has checked it yet
    try:
        body = request.json
    except InvalidUsage:
        body = None
    if not isinstance(body, dict) or not isinstance(body.get("message"), str):
        raise Refusal(HTTPStatus.BAD_REQUEST, 'The body must be a JSON object with a text under "message".')
    return body | {"message": body["message"].encode(errors="replace").decode()}


async def take_turn(agent: Agent, sender: str, text: str, channel: str, metadata: Any = None) -> list[Reply]:
    output = CollectingOutputChannel()
    try:
        await _strict(agent).handle_message(UserMessage(text, output, sender, input_channel=channel, metadata=metadata))
    except Exception as error:
        logger.exception("The turn of '%s' failed and was not stored.", sender)
        raise Unavailable from error
    if not output.messages and _owes_reply(await stored_tracker(agent, sender)):
        logger.error("No action replied to '%s': see whether one failed above.", sender)
        await output.send_text_message(sender, apology_text(agent))
    return output.messages


async def stored_tracker(agent: Agent, sender: str, all_sessions: bool = False) -> DialogueStateTracker:
    """The conversation as the store has it; an empty one if the store has none."""
    try:
        store = _strict(agent).tracker_store
        tracker = await (store.retrieve_full_tracker(sender) if all_sessions else store.retrieve(sender))
    except Exception as error:
        logger.error("The conversation of '%s' could not be read: %s", sender, error)
        raise Unavailable from error
    return tracker or store.init_tracker(sender)


def apology_text(agent: Agent) -> str:
    return apology(agent.domain.responses if agent.domain else None)


def _owes_reply(tracker: DialogueStateTracker) -> bool:
    """Silence is right in a paused conversation, and after `/restart` or `/session_start`, which leave no message."""
    events = tracker.events_after_latest_restart()
    return not tracker.is_paused() and any(isinstance(event, UserUttered) for event in events)


def _strict(agent: Agent) -> Agent:
    """Left alone, Rasa answers from an empty conversation while its store is away, and then forgets the turn."""
    if not agent.is_ready():
        raise RuntimeError("No model is loaded.")
    agent.tracker_store._on_tracker_store_error = _raise
    return agent


def _raise(error: Exception) -> NoReturn:
    raise error
