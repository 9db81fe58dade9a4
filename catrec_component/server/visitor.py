"""Whose conversation a request of the web chat belongs to."""

import re
import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from sanic.request import Request
from sanic.response import HTTPResponse

SENDER_PREFIX = "webchat-"
COOKIE = "catrec"
_SECRET_BYTES = 32
_SECRET = re.compile(rf"[0-9a-f]{{{2 * _SECRET_BYTES}}}")
_YEAR_IN_SECONDS = 365 * 24 * 3600


@dataclass(frozen=True)
class Visitor:
    """Only the browser has the secret. Stores, logs and brokers see its digest, which opens nothing."""

    secret: str = field(default_factory=lambda: secrets.token_hex(_SECRET_BYTES), repr=False)

    @classmethod
    def of(cls, request: Request) -> "Visitor | None":
        secret = request.cookies.get(COOKIE, "")
        return cls(secret) if _SECRET.fullmatch(secret) else None

    @property
    def sender(self) -> str:
        return SENDER_PREFIX + sha256(self.secret.encode()).hexdigest()[:32]

    def remember(self, request: Request, response: HTTPResponse) -> None:
        """With no path given, the cookie is for the chat's own folder, wherever a proxy has put that."""
        secure = "; Secure" if request.headers.get("x-forwarded-proto", request.scheme) == "https" else ""
        cookie = f"{COOKIE}={self.secret}; Max-Age={_YEAR_IN_SECONDS}; HttpOnly; SameSite=Strict{secure}"
        response.headers["Set-Cookie"] = cookie
