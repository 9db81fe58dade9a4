"""The web chat: a Rasa channel at /chat/ that serves one page and the few calls that the page makes."""

import re
from collections.abc import Iterable
from functools import cache
from http import HTTPStatus
from mimetypes import guess_type
from pathlib import Path
from typing import Any, get_args
from uuid import uuid4

from rasa.core.agent import Agent
from rasa.core.channels.channel import InputChannel
from rasa.shared.core.events import BotUttered, Event, UserUttered
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from catrec_component.conversation import Command, CommandName
from catrec_component.plugin.names import TASTE_SLOT
from catrec_component.plugin.payloads import from_payload, to_payload
from catrec_component.plugin.stored_events import latest_events, turn_events
from catrec_component.resources import PROJECT
from catrec_component.server.guard import GuardedRoutes, Refusal
from catrec_component.server.health import health
from catrec_component.server.offer import Offer
from catrec_component.server.transcript import LABEL_KEY, offered_payloads, transcript
from catrec_component.server.turn import (
    Message,
    Unavailable,
    apology_text,
    read_body,
    read_id,
    stored_tracker,
    take_turn,
    using_stores,
)
from catrec_component.server.visitor import Visitor

PAGE = Path("bot", "page")
LONGEST_LABEL = 200
SHOWN_MESSAGES = 20  # when the page loads; it asks for more if the visitor wants earlier ones
_SAID = (UserUttered.type_name, BotUttered.type_name)
_PAYLOAD_MARK = re.compile(r"^[\s/]+")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class WebChat(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "webchat"

    def url_prefix(self) -> str:
        return "/chat"

    def blueprint(self, on_new_message: Any) -> Blueprint:
        routes = GuardedRoutes("catrec_webchat")
        routes.exception(Unavailable)(_apologise)
        routes.add_route(_add_slash, "/")
        routes.add_route(_page_file, "/<name>")
        routes.add_route(health, "/health")
        routes.add_route(_conversation, "/conversation", methods=["GET", "DELETE"])
        routes.add_route(_receive, "/messages", methods=["POST"])
        return routes


async def _add_slash(_: Request) -> HTTPResponse:
    return response.redirect("chat/")  # the page's addresses are relative


async def _page_file(_: Request, name: str) -> HTTPResponse:
    name = name or "index.html"
    if name not in _page_files():
        raise Refusal(HTTPStatus.NOT_FOUND, "The web chat has no such file.")
    return response.raw(_page_files()[name], content_type=guess_type(name)[0] or "text/plain", headers=dict(_HEADERS))


@cache
def _page_files() -> dict[str, bytes]:
    """The bot's own copy of the page where it has one."""
    folder = PAGE if PAGE.is_dir() else PROJECT / PAGE
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


async def _conversation(request: Request) -> HTTPResponse:
    """What the page shows, with the latest `?messages=N`. DELETE leaves the conversation for a new one."""
    agent, count = request.app.ctx.agent, request.args.get("messages", str(SHOWN_MESSAGES))
    if not re.fullmatch("[1-9][0-9]{0,6}", count):
        raise Refusal(HTTPStatus.BAD_REQUEST, '"messages" must be a number from 1 to 9999999.')
    visitor = (request.method == "GET" and Visitor.of(request)) or Visitor()
    with using_stores(agent, visitor.sender):
        said = await latest_events(agent.tracker_store, visitor.sender, _SAID, int(count) + 1)
        body = await _view(agent, visitor, said[-int(count) :])
    offer = Offer.of(agent)
    body |= {"earlier": len(said) > int(count), "categories": offer.categories, "actions": offer.actions}
    reply = response.json(body, headers=dict(_HEADERS))
    visitor.remember(request, reply)
    return reply


async def _receive(request: Request) -> HTTPResponse:
    """`message` is what the visitor typed, or the title of a button that stands for `command` or `payload`."""
    agent, body, visitor = request.app.ctx.agent, read_body(request), Visitor.of(request)
    if visitor is None:
        raise Refusal(HTTPStatus.UNAUTHORIZED, "The chat needs its cookie: allow cookies and reload the page.")
    message_id = read_id(body, "message_id") or uuid4().hex
    with using_stores(agent, visitor.sender):
        text = await _permitted(agent, visitor, _meaning(body))
        metadata = None if text == body["message"] else {LABEL_KEY: body["message"][:LONGEST_LABEL]}
        replies = await take_turn(agent, Message(visitor.sender, text, WebChat.name(), message_id, metadata))
        events = await turn_events(agent.tracker_store, visitor.sender, message_id)
        said = [event for event in events if isinstance(event, BotUttered)]
        said = said or [BotUttered(reply.get("text")) for reply in replies]  # an apology, which is not stored
        return response.json(await _view(agent, visitor, said), headers=dict(_HEADERS))


def _meaning(body: dict[str, Any]) -> str:
    match body:
        case {"command": {"name": name, "value": str(value)}} if name in get_args(CommandName):
            return to_payload(Command(name, value))
        case {"command": _}:
            raise Refusal(HTTPStatus.BAD_REQUEST, '"command" must have the "name" of a button and a "value".')
        case {"payload": str(payload)}:
            return payload
    return body["message"]


async def _permitted(agent: Agent, visitor: Visitor, text: str) -> str:
    """Rasa obeys any `/intent{"entity": ...}`. Unless a button does the same, the slash goes and words remain."""
    words = _PAYLOAD_MARK.sub("", text)
    if words == text or from_payload(text):
        return text
    replies = await latest_events(agent.tracker_store, visitor.sender, [BotUttered.type_name], None)
    return text if text in offered_payloads(replies) else words


async def _view(agent: Agent, visitor: Visitor, events: Iterable[Event]) -> dict[str, Any]:
    tracker = await stored_tracker(agent, visitor.sender)
    return {"messages": transcript(events), "taste": tracker.get_slot(TASTE_SLOT) or Offer.of(agent).blank_taste}


def _apologise(request: Request, _: Unavailable) -> HTTPResponse:
    return response.json({"error": apology_text(request.app.ctx.agent)}, status=HTTPStatus.SERVICE_UNAVAILABLE)
