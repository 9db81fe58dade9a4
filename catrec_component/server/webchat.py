"""The web chat: a Rasa channel at /chat/ that serves one page and the few calls that the page makes."""

import asyncio
import re
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from mimetypes import guess_type
from pathlib import Path
from typing import Any, get_args
from urllib.parse import unquote
from uuid import uuid4

from rasa.core.agent import Agent
from rasa.core.channels.channel import InputChannel
from rasa.shared.core.events import BotUttered, UserUttered
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from catrec_component.catalog.seen_file import MAX_BYTES
from catrec_component.conversation import Command, CommandName, SeenList, Turn
from catrec_component.errors import CatRecError
from catrec_component.plugin.brought import bringing
from catrec_component.plugin.payloads import from_payload, to_payload
from catrec_component.plugin.stored_events import latest_events, turn_events
from catrec_component.resources import PROJECT
from catrec_component.server.erasure import erase_conversation, erase_histories
from catrec_component.server.guard import GuardedRoutes, Refusal
from catrec_component.server.health import health
from catrec_component.server.offer import image_hosts, offer, served_recommender
from catrec_component.server.transcript import LABEL_KEY, offered_payloads, transcript
from catrec_component.server.turn import Message, Unavailable, apology_text, read_body, read_id, take_turn, using_stores
from catrec_component.server.view import history_of, panel, seen_by
from catrec_component.server.visitor import Visitor
from catrec_component.types import Stance

PAGE = Path("bot", "page")
LONGEST_LABEL = 200
SHOWN_MESSAGES = 20  # when the page loads; it asks for more if the visitor wants earlier ones
_SAID = (UserUttered.type_name, BotUttered.type_name)
_PAYLOAD_MARK = re.compile(r"^[\s/]+")
_HISTORY = to_payload(Command("history"))
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store", "Referrer-Policy": "same-origin"}


class WebChat(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "webchat"

    def url_prefix(self) -> str:
        return "/chat"

    def blueprint(self, on_new_message: Any) -> Blueprint:
        image_hosts()  # a wrong setting stops the server, not each visitor
        routes = GuardedRoutes("catrec_webchat")
        routes.exception(Unavailable)(_apologise)
        routes.add_route(_add_slash, "/")
        routes.add_route(_page_file, "/<name>")
        routes.add_route(health, "/health")
        routes.add_route(_conversation, "/conversation")
        routes.add_route(_new_chat, "/conversation", methods=["DELETE"])
        routes.add_route(_go_back, "/back", methods=["POST"])
        routes.add_route(_erase, "/erase", methods=["POST"])
        routes.add_route(_receive, "/messages", methods=["POST"])
        routes.route("/history", methods=["POST"], ctx_body_limit=MAX_BYTES)(_add_history)
        routes.add_route(_remove_history, "/history", methods=["DELETE"])
        return routes


async def _add_slash(_: Request) -> HTTPResponse:
    return response.redirect("chat/")  # the page's addresses are relative


async def _page_file(_: Request, name: str) -> HTTPResponse:
    name = unquote(name) or "index.html"
    if name not in _page_files():
        raise Refusal(HTTPStatus.NOT_FOUND, "The web chat has no such file.")
    images = " ".join(["img-src 'self'", *(f"https://{host}" for host in image_hosts())])
    headers = _HEADERS | {"Content-Security-Policy": f"{_POLICY}; {images}"}
    return response.raw(_page_files()[name], content_type=guess_type(name)[0] or "text/plain", headers=headers)


@cache
def _page_files() -> dict[str, bytes]:
    """The bot's own copy of the page where it has one."""
    folder = PAGE if PAGE.is_dir() else PROJECT / PAGE
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


async def _conversation(request: Request) -> HTTPResponse:
    """With `?after=ID`, a page that shows the visitor's last message already gets just `{"current": true}`."""
    agent, visitor = request.app.ctx.agent, Visitor.of(request)
    if visitor and "after" in request.args:
        with using_stores(agent, visitor.sender):
            if await _last_id(agent, visitor) == request.args.get("after"):
                return _json({"current": True})
    return await _shown(request, visitor or Visitor(), sets_cookie=not visitor or "after" not in request.args)


async def _new_chat(request: Request) -> HTTPResponse:
    """A chat in which nothing was said is new enough, and keeps its way back."""
    agent, visitor = request.app.ctx.agent, Visitor.of(request) or Visitor()
    with using_stores(agent, visitor.sender):
        said = await latest_events(agent.tracker_store, visitor.sender, [UserUttered.type_name], None)
    is_new = all(event.text == _HISTORY for event in said)
    return await _moved(request, visitor, visitor if is_new else visitor.in_a_new_chat())


async def _go_back(request: Request) -> HTTPResponse:
    return await _moved(request, _visitor(request), _visitor(request).in_the_chat_before())


async def _moved(request: Request, old: Visitor, new: Visitor) -> HTTPResponse:
    """The watch history comes along, and no copy of it stays in a chat that the cookie has no more room for."""
    agent = request.app.ctx.agent
    with using_stores(agent, old.sender):
        if seen := await seen_by(agent, old.sender):
            await _set_history(agent, new.sender, seen, "Keep my history")
        for sender in set(old.all_senders).difference(new.all_senders):
            await _set_history(agent, sender, None, "Remove my history")
            with suppress(Refusal):  # a store that cannot be erased must not bar a new chat
                await erase_histories(agent, sender)
    return await _shown(request, new)


async def _erase(request: Request) -> HTTPResponse:
    """This chat and the earlier ones of the same browser."""
    for sender in _visitor(request).all_senders:
        await erase_conversation(request.app.ctx.agent, sender)
    return await _shown(request, Visitor())


async def _add_history(request: Request) -> HTTPResponse:
    """The body is the file, which is read in memory. Only its ids and ratings are stored, not even its `?name=`."""
    agent, visitor = request.app.ctx.agent, _visitor(request)
    name = request.args.get("name", "The file")[:LONGEST_LABEL]
    with using_stores(agent, visitor.sender):
        try:
            found = await asyncio.to_thread(served_recommender().read_history, request.body, name)
        except CatRecError as error:
            raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from error
        await _set_history(agent, visitor.sender, found.seen, "Use my history")
    return await _shown(request, visitor, report={"summary": found.summary, "unmatched": found.unmatched})


async def _remove_history(request: Request) -> HTTPResponse:
    """From all their chats. Its use ends in every one first, since not every kind of store can be erased."""
    agent, visitor = request.app.ctx.agent, _visitor(request)
    with using_stores(agent, visitor.sender):
        for sender in reversed(visitor.all_senders):
            await _set_history(agent, sender, None, "Remove my history")
        for sender in visitor.all_senders:
            await erase_histories(agent, sender)
    return await _shown(request, visitor)


async def _set_history(agent: Agent, sender: str, seen: SeenList | None, label: str) -> None:
    if seen != await seen_by(agent, sender):
        with bringing(seen or SeenList()):
            await take_turn(agent, Message(sender, _HISTORY, WebChat.name(), uuid4().hex, {LABEL_KEY: label}))


async def _shown(request: Request, visitor: Visitor, sets_cookie: bool = True, **more: Any) -> HTTPResponse:
    """All that the page shows, with the latest `?messages=N`."""
    agent, count = request.app.ctx.agent, request.args.get("messages", str(SHOWN_MESSAGES))
    if not re.fullmatch("[1-9][0-9]{0,6}", count):
        raise Refusal(HTTPStatus.BAD_REQUEST, '"messages" must be a number from 1 to 9999999.')
    with using_stores(agent, visitor.sender):
        last = await _last_id(agent, visitor)  # first, so that it is never later than the messages
        said = await latest_events(agent.tracker_store, visitor.sender, _SAID, int(count) + 1)
        body = {"messages": transcript(said[-int(count) :]), "earlier": len(said) > int(count)}
        body |= await panel(agent, visitor.sender)
        body |= {"last": last, "can_go_back": bool(visitor.earlier)}
    reply = _json(body | offer(agent) | more)
    if sets_cookie:
        visitor.remember(request, reply)
    return reply


async def _receive(request: Request) -> HTTPResponse:
    """`message` is what the visitor typed, or the title of a button that stands for `command` or `payload`.

    `after` is the id of the last message that the page shows. If there is a later one, then "it" may mean an item
    that the visitor has not seen, so the message is not taken. `early` says that a reply has come since the message
    was typed. It is then taken only if it passes no judgement on that reply's items.
    """
    agent, body, visitor = request.app.ctx.agent, read_body(request), _visitor(request)
    message_id = read_id(body, "message_id") or uuid4().hex
    with using_stores(agent, visitor.sender):
        text = await _permitted(agent, visitor, _meaning(body))
        is_behind = "after" in body and body["after"] != await _last_id(agent, visitor)
        if (is_behind or body.get("early")) and not await turn_events(agent.tracker_store, visitor.sender, message_id):
            if is_behind:
                return _json({"behind": True})
            if await _judges_an_item(agent, visitor, text):
                raise Refusal(HTTPStatus.CONFLICT, "You wrote it before the last reply came.")
        metadata = None if text == body["message"] else {LABEL_KEY: body["message"][:LONGEST_LABEL]}
        replies = await take_turn(agent, Message(visitor.sender, text, WebChat.name(), message_id, metadata))
        events = await turn_events(agent.tracker_store, visitor.sender, message_id)
        said = [event for event in events if isinstance(event, BotUttered)]
        said = said or [BotUttered(reply.get("text")) for reply in replies]  # an apology, which is not stored
        return _json({"messages": transcript(said)} | await panel(agent, visitor.sender))


async def _judges_an_item(agent: Agent, visitor: Visitor, text: str) -> bool:
    """Whether the words take, like, turn down or have seen "it". A button names its item."""
    if from_payload(text):
        return False
    recommender, turns = served_recommender(), (await history_of(agent, visitor.sender)).turns
    references = recommender.read(text).references
    if any(one.row is None and one.stance is Stance.SEEN for one in references):
        return True
    return all(one.row is None for one in references) and any(recommender.verdicts([*turns, Turn("user", text)]))


def _visitor(request: Request) -> Visitor:
    if visitor := Visitor.of(request):
        return visitor
    raise Refusal(HTTPStatus.UNAUTHORIZED, "The chat needs its cookie: allow cookies and reload the page.")


async def _last_id(agent: Agent, visitor: Visitor) -> str:
    events = await latest_events(agent.tracker_store, visitor.sender, [UserUttered.type_name], 1)
    return str(events[0].message_id) if events else "none"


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


def _json(body: dict[str, Any]) -> HTTPResponse:
    return response.json(body, headers=dict(_HEADERS))


def _apologise(request: Request, _: Unavailable) -> HTTPResponse:
    return response.json({"error": apology_text(request.app.ctx.agent)}, status=HTTPStatus.SERVICE_UNAVAILABLE)
