"""Whose conversation a request of the web chat belongs to."""

import re
import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from sanic.headers import parse_host
from sanic.request import Request
from sanic.response import HTTPResponse

SENDER_PREFIX = "webchat-"
COOKIE = "catrec"
_SECRET_BYTES = 32
_SECRET = re.compile(rf"[0-9a-f]{{{2 * _SECRET_BYTES}}}")
_MOST_EARLIER = 40  # a cookie holds 4 KB
_YEAR_IN_SECONDS = 365 * 24 * 3600


def cookie_name(port: int | None) -> str:
    """A browser shares its cookies among all the ports of a host, and each may have a bot of its own."""
    return f"{COOKIE}-{port}" if port else COOKIE


@dataclass(frozen=True)
class Visitor:
    """Only the browser has the secrets. Stores, logs and brokers see their digests, which open nothing."""

    secret: str = field(default_factory=lambda: secrets.token_hex(_SECRET_BYTES), repr=False)
    earlier: tuple[str, ...] = field(
        default=(), repr=False
    )  # the secrets of the chats that they left, the latest first

    @classmethod
    def of(cls, request: Request) -> "Visitor | None":
        """Version 0.1 gave its cookie the plain name on any port."""
        cookie = request.cookies.get(_cookie_name(request)) or request.cookies.get(COOKIE, "")
        secret, *earlier = cookie.split(".")[: 1 + _MOST_EARLIER]
        return cls(secret, tuple(earlier)) if all(map(_SECRET.fullmatch, (secret, *earlier))) else None

    @property
    def sender(self) -> str:
        return SENDER_PREFIX + sha256(self.secret.encode()).hexdigest()[:32]

    @property
    def all_senders(self) -> list[str]:
        return [Visitor(secret).sender for secret in (self.secret, *self.earlier)]

    def in_a_new_chat(self) -> "Visitor":
        return Visitor(earlier=(self.secret, *self.earlier)[:_MOST_EARLIER])

    def in_the_chat_before(self) -> "Visitor":
        """The two chats change places, so that going back loses nothing either."""
        return Visitor(self.earlier[0], (self.secret, *self.earlier[1:])) if self.earlier else self

    def remember(self, request: Request, response: HTTPResponse) -> None:
        """With no path given, the cookie is for the chat's own folder, wherever a proxy has put that."""
        secure = "; Secure" if request.headers.get("x-forwarded-proto", request.scheme) == "https" else ""
        cookie = f"{_cookie_name(request)}={'.'.join((self.secret, *self.earlier))}"
        response.headers["Set-Cookie"] = f"{cookie}; Max-Age={_YEAR_IN_SECONDS}; HttpOnly; SameSite=Strict{secure}"


def _cookie_name(request: Request) -> str:
    return cookie_name(parse_host(request.headers.get("host", ""))[1])
