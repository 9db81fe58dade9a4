"""Who may call the server. The decisions are made here, without Rasa, so that a refusal to start is immediate."""

import os
from dataclasses import dataclass, field
from hmac import compare_digest
from ipaddress import ip_address

from catrec_component.errors import CatRecError

TOKEN_VARIABLE = "CATREC_TOKEN"
SHORTEST_TOKEN = 16
_CURE = f"set {TOKEN_VARIABLE} to a secret of {SHORTEST_TOKEN} characters or more, such as $(openssl rand -hex 24)."


@dataclass(frozen=True)
class Access:
    """The token of REST and the HTTP API, and the other sites whose pages may call the server."""

    token: str | None = field(default_factory=lambda: os.environ.get(TOKEN_VARIABLE) or None, repr=False)
    origins: tuple[str, ...] = ()

    @classmethod
    def for_server(cls, host: str, api: bool, origins: tuple[str, ...] = ()) -> "Access":
        token = cls().token
        if token is None and not is_loopback(host):
            raise CatRecError(f"Other machines can reach the address '{host}', so REST needs a token: {_CURE}")
        if token is None and api:
            raise CatRecError(f"The HTTP API reads conversations and loads models, so it needs a token: {_CURE}")
        if token is not None and len(token) < SHORTEST_TOKEN:
            raise CatRecError(f"The token is short enough to guess: {_CURE}")
        return cls(token, origins)

    def is_token(self, offered: str) -> bool:
        return self.token is not None and compare_digest(_bytes(offered), _bytes(self.token))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
