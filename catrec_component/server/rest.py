"""Rasa's REST channel, with checked input, an honest status, and no way into the web chat's conversations."""

import json
from http import HTTPStatus
from typing import Any

from rasa.core.channels.channel import InputChannel
from rasa.utils.endpoints import bool_arg
from sanic import Blueprint, response
from sanic.exceptions import InvalidUsage
from sanic.request import Request
from sanic.response import HTTPResponse

from catrec_component.conversation import Command, SeenList
from catrec_component.errors import CatRecError
from catrec_component.plugin.brought import bringing
from catrec_component.plugin.payloads import to_payload
from catrec_component.server.access import Access
from catrec_component.server.erasure import erase_histories
from catrec_component.server.guard import GuardedRoutes, Refusal, holds_token
from catrec_component.server.health import health
from catrec_component.server.turn import Message, Unavailable, apology_text, read_body, read_id, take_turn
from catrec_component.server.visitor import SENDER_PREFIX

HISTORY_LIMIT = 2_000_000  # bytes


class Rest(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "rest"

    def blueprint(self, on_new_message: Any) -> Blueprint:
        routes = GuardedRoutes("catrec_rest")
        routes.add_route(health, "/")
        routes.add_route(_receive, "/webhook", methods=["POST"])
        routes.route("/history", methods=["POST"], ctx_body_limit=HISTORY_LIMIT)(_receive_history)
        return routes


async def _receive(request: Request) -> HTTPResponse:
    _check_token(request)
    return await _answer(request, read_body(request))


async def _receive_history(request: Request) -> HTTPResponse:
    """The body has the `sender`, and their watch history as `ids`, with `ratings` and a `scale` if there are any."""
    _check_token(request)
    try:
        seen = SeenList.from_dict(request.json if isinstance(request.json, dict) else None)
    except (CatRecError, InvalidUsage) as error:
        raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from error
    body = {"sender": request.json.get("sender"), "message": to_payload(Command("history"))}
    with bringing(seen):
        reply = await _answer(request, body)
    if not seen.ids and reply.status == HTTPStatus.OK:
        try:
            await erase_histories(request.app.ctx.agent, _sender(body))
        except Unavailable:
            return _apology(request, _sender(body))
    return reply


def _check_token(request: Request) -> None:
    access = Access()
    if access.token and not holds_token(request, access):
        raise Refusal(HTTPStatus.UNAUTHORIZED, "REST needs the token: send 'Authorization: Bearer <token>'.")


async def _answer(request: Request, body: dict[str, Any]) -> HTTPResponse:
    sender = _sender(body)
    channel = str(body.get("input_channel") or Rest.name())
    message = Message(sender, body["message"], channel, read_id(body, "message_id"), _metadata(body))
    agent = request.app.ctx.agent
    try:
        replies = await take_turn(agent, message)
    except Unavailable:
        return _apology(request, sender)
    if bool_arg(request, "stream", default=False):
        lines = "".join(f"{json.dumps(reply)}\n" for reply in replies)
        return response.text(lines, content_type="text/event-stream")
    return response.json(replies)


def _apology(request: Request, sender: str) -> HTTPResponse:
    sorry = {"recipient_id": sender, "text": apology_text(request.app.ctx.agent)}
    return response.json([sorry], status=HTTPStatus.SERVICE_UNAVAILABLE)


def _sender(body: dict[str, Any]) -> str:
    sender = read_id(body, "sender")
    if sender is None:  # Rasa would put all such callers into one conversation
        raise Refusal(HTTPStatus.BAD_REQUEST, '"sender" must be given: any id that is this user\'s alone.')
    if sender.startswith(SENDER_PREFIX):
        raise Refusal(HTTPStatus.FORBIDDEN, f"Senders that begin with '{SENDER_PREFIX}' belong to the web chat.")
    return sender


def _metadata(body: dict[str, Any]) -> dict[str, Any] | None:
    metadata = body.get("metadata")
    if metadata is not None and not isinstance(metadata, dict):
        raise Refusal(HTTPStatus.BAD_REQUEST, '"metadata" must be a JSON object.')
    return metadata
