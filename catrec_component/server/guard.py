"""What `catrec serve` checks of a request before it reads the body."""

from http import HTTPStatus
from typing import Any

from sanic import Sanic, response
from sanic.exceptions import SanicException
from sanic.headers import parse_host
from sanic.request import Request
from sanic.response import HTTPResponse

from catrec_component.server.access import TOKEN_VARIABLE, Access, is_loopback

BODY_LIMIT = 64 * 1024
API_BODY_LIMIT = 100_000_000  # training data and whole trackers, from callers who hold the token
_CHANNELS = ("/webhooks/", "/chat")


class Refusal(SanicException):
    """A request that we turn away, with the cause and the cure."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message, status_code=status.value, quiet=True)


def explain_refusal(_: Request, error: SanicException) -> HTTPResponse:
    return response.json({"error": str(error)}, status=error.status_code)


def guard(app: Sanic, access: Access) -> None:
    app.error_handler.add(Refusal, explain_refusal)

    @app.signal("http.routing.after")
    async def check(request: Request, **_: Any) -> None:
        if access.token is None:
            _check_host(request)
        _check_origin(request, access.origins)
        if not request.path.startswith(_CHANNELS) and holds_token(request, access):
            request.args["token"] = [access.token]  # the only place where Rasa's HTTP API looks for it
            _limit_body(request, API_BODY_LIMIT)
        else:
            _limit_body(request, BODY_LIMIT)


def holds_token(request: Request, access: Access) -> bool:
    return access.is_token(request.token or "") or access.is_token(request.args.get("token", ""))


def check_size(size: int, limit: int = BODY_LIMIT) -> None:
    if size > limit:
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The body is over {limit:,} bytes: send a shorter one.")


def _limit_body(request: Request, limit: int) -> None:
    """A body of known size is refused unread. Sanic then discards it, so that its sender gets to see the refusal."""
    assert request.stream
    request.stream.request_max_size = limit if "transfer-encoding" in request.headers else API_BODY_LIMIT
    check_size(int(request.headers.get("content-length", 0)), limit)


def _check_host(request: Request) -> None:
    """A request for another name came through a proxy, or from a site that has pointed its name at this machine."""
    name, _ = parse_host(request.headers.get("host", "localhost"))
    if not is_loopback((name or "").strip("[]")):
        raise Refusal(
            HTTPStatus.FORBIDDEN, f"Without a token this server answers only as localhost: set {TOKEN_VARIABLE}."
        )


def _check_origin(request: Request, allowed: tuple[str, ...]) -> None:
    """Browsers keep another site's page from reading our replies, but they would let it send messages."""
    origin = request.headers.get("origin")
    if origin is None or origin in allowed or "*" in allowed or request.headers.get("sec-fetch-site") == "same-origin":
        return
    if origin.partition("://")[2] != request.headers.get("host"):
        raise Refusal(HTTPStatus.FORBIDDEN, "Pages of other sites may not call this server: allow one with --cors.")
