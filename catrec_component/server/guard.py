"""What the server checks of a request before a channel or Rasa's HTTP API gets it."""

import json
import logging
import re
from http import HTTPStatus
from typing import Any, cast

from sanic import Blueprint, Sanic, response
from sanic.exceptions import SanicException
from sanic.headers import parse_host
from sanic.request import Request
from sanic.response import HTTPResponse
from sanic_cors.core import try_match_any

from catrec_component.server.access import TOKEN_VARIABLE, Access, is_loopback

BODY_LIMIT = 64 * 1024  # a route may state a higher one, as its `ctx_body_limit`
API_BODY_LIMIT = 100_000_000  # training data and whole trackers, from callers who hold the token
DEEPEST_JSON = 32  # Rasa copies what it is sent recursively, and a few hundred levels overflow its stack
_CHANNELS = ("/webhooks/", "/chat")
_TOKEN_IN_ADDRESS = re.compile(r"(?<=token=)[^&\s'\"]+")


class Refusal(SanicException):
    """A request that we turn away, with the cause and the cure."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message, status_code=status.value, quiet=True)


class GuardedRoutes(Blueprint):
    """The routes of one of our channels. They are guarded under a plain `rasa run` too."""

    def register(self, app: Sanic, options: dict[str, Any]) -> None:
        super().register(app, options)
        guard(app, options["url_prefix"])


def guard(app: Sanic, prefix: str) -> None:
    """Check the requests whose path begins so. An empty prefix guards the whole server."""
    if not hasattr(app.ctx, "catrec_guarded"):
        app.ctx.catrec_guarded = ()
        app.error_handler.add(Refusal, _explain_refusal)
        app.add_signal(_check_head, "http.routing.after")
        app.on_request(_check_body)
        for name in ("sanic.error", "sanic.access"):
            logging.getLogger(name).addFilter(_hide_token)
    app.ctx.catrec_guarded += (prefix,)


def holds_token(request: Request, access: Access) -> bool:
    scheme, _, offered = request.headers.get("authorization", "").partition(" ")
    in_header = offered.strip() if scheme.lower() in ("bearer", "token") else scheme
    return access.is_token(in_header) or access.is_token(request.args.get("token", ""))


def _explain_refusal(_: Request, error: SanicException) -> HTTPResponse:
    return response.json({"error": str(error)}, status=error.status_code)


def _is_guarded(request: Request) -> bool:
    return request.path.startswith(request.app.ctx.catrec_guarded)


async def _check_head(request: Request, **context: Any) -> None:
    """This runs before the body is read."""
    if not _is_guarded(request):
        return
    address = cast(tuple[str, int], request.transport.get_extra_info("sockname"))[0]  # ours, which the caller reached
    access = Access()
    if access.token is None and is_loopback(address):
        _check_host(request)
    _check_origin(request)
    if not request.path.startswith(_CHANNELS) and holds_token(request, access):
        request.args["token"] = [access.token]  # the only place where Rasa's HTTP API looks for it
        _limit_body(request, API_BODY_LIMIT)
    else:
        assert request.route
        _limit_body(request, getattr(request.route.ctx, "body_limit", BODY_LIMIT))


def _check_body(request: Request) -> None:
    if _is_guarded(request) and _is_too_deep(request.body):
        raise Refusal(HTTPStatus.BAD_REQUEST, f"The JSON must be nested at most {DEEPEST_JSON} levels deep.")


def _is_too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= DEEPEST_JSON:
        return False
    try:
        level = [json.loads(body, strict=False)]
    except RecursionError:
        return True
    except ValueError:  # it may be YAML, or a form; that is for its route to say
        return False
    for _ in range(DEEPEST_JSON):
        containers = (value for value in level if isinstance(value, dict | list))
        level = [inner for value in containers for inner in (value.values() if isinstance(value, dict) else value)]
    return any(isinstance(value, dict | list) for value in level)


def _limit_body(request: Request, limit: int) -> None:
    """A body of known size is refused unread. Sanic then discards it, so that its sender gets to see the refusal."""
    assert request.stream
    request.stream.request_max_size = limit if "transfer-encoding" in request.headers else API_BODY_LIMIT
    if int(request.headers.get("content-length", 0)) > limit:
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The body is over {limit:,} bytes: send a shorter one.")


def _check_host(request: Request) -> None:
    """A request for another name came through a proxy, or from a site that has pointed its name at this machine."""
    name, _ = parse_host(request.headers.get("host", "localhost"))
    if not is_loopback((name or "").strip("[]")):
        raise Refusal(
            HTTPStatus.FORBIDDEN, f"Without a token this server answers only as localhost: set {TOKEN_VARIABLE}."
        )


def _check_origin(request: Request) -> None:
    """Browsers keep another site's page from reading our replies, but they would let it send messages."""
    origin = request.headers.get("origin")
    if origin is None or request.headers.get("sec-fetch-site") == "same-origin":
        return
    allowed = [one for _, options in request.app.ctx.sanic_cors.resources for one in options["origins"]]  # by --cors
    if origin.partition("://")[2] != request.headers.get("host") and not try_match_any(origin, allowed):
        raise Refusal(HTTPStatus.FORBIDDEN, "Pages of other sites may not call this server: allow one with --cors.")


def _hide_token(record: logging.LogRecord) -> bool:
    """Sanic logs the whole address of a request that fails, and the token may be in it."""
    record.msg, record.args = _TOKEN_IN_ADDRESS.sub("...", record.getMessage()), ()
    if hasattr(record, "request"):
        record.request = _TOKEN_IN_ADDRESS.sub("...", record.request)
    return True
