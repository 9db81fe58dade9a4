"""Buttons as Rasa payloads, `/catrec_<command>{"v":"<value>"}`, within the 64 bytes that Telegram allows."""

import json
import re
from collections.abc import Iterable
from hashlib import blake2s
from typing import cast, get_args

from catrec_component.conversation import Command, CommandName

MAX_BYTES = 64
_DIGEST_MARK = "#"
_PAYLOAD = re.compile(rf'/catrec_({"|".join(get_args(CommandName))})(?:\{{\s*"v"\s*:\s*("(?:[^"\\]|\\.)*")\s*\}})?')


def to_payload(command: Command) -> str:
    """A value that does not fit is replaced by its digest, which `from_payload` looks up again."""
    payload = _spell(command.name, command.value)
    if len(payload) > MAX_BYTES or command.value.startswith(_DIGEST_MARK):
        return _spell(command.name, _digest(command.value))
    return payload


def from_payload(text: str, values: Iterable[str] = ()) -> Command | None:
    """The command in a message, if it is one. `values` is searched only when the payload holds a digest."""
    match = _PAYLOAD.fullmatch(text.strip())
    if not match:
        return None
    try:
        value = json.loads(match[2] or '""')
    except json.JSONDecodeError:
        return None
    if value.startswith(_DIGEST_MARK):
        value = next((known for known in values if _digest(known) == value), value)
    return Command(cast(CommandName, match[1]), value)


def _spell(name: str, value: str) -> str:
    return f"/catrec_{name}" + (f'{{"v":{json.dumps(value)}}}' if value else "")


def _digest(value: str) -> str:
    return _DIGEST_MARK + blake2s(value.encode(errors="replace"), digest_size=10).hexdigest()
