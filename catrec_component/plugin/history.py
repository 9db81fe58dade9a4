"""The conversation in Rasa's tracker.

Each exchange is one value of the history slot, and names the exchange before it. Rasa keeps the slot right through
`/back` and `/restart`, and copies every slot event into a new session, so the chain needs no logic for any of them.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from secrets import token_urlsafe
from typing import Any

from cachetools import LRUCache

from catrec_component.conversation import Turn
from catrec_component.plugin.names import HISTORY_SLOT

EventDict = Mapping[str, Any]  # an event as an action server gets it
TEXT_BYTES = 400  # of a longer message, only the session that has its user event knows the rest
_CACHED_BYTES = 32_000_000

_known: LRUCache[str | None, "History"] = LRUCache(
    _CACHED_BYTES, getsizeof=lambda known: min(known.size, _CACHED_BYTES)
)


@dataclass(frozen=True)
class Exchange:
    id: str
    after: str | None
    user: Turn
    system: Turn


@dataclass(frozen=True)
class History:
    turns: tuple[Turn, ...] = ()
    last: str | None = None  # the id of the latest exchange
    size: int = 0  # roughly, in bytes of memory

    @classmethod
    def read(cls, slot: Mapping[str, Any] | None, events: Iterable[EventDict]) -> "History":
        """The turns up to the slot's value. The events are read only when those turns are not in the cache."""
        if not slot:
            return cls()
        if slot["id"] not in _known:
            by_id = {exchange.id: exchange for exchange in exchanges(events)}
            chain, at = [], slot["id"]
            while at in by_id:
                chain.append(by_id.pop(at))
                at = chain[-1].after
            turns = tuple(turn for exchange in reversed(chain) for turn in (exchange.user, exchange.system))
            _known[slot["id"]] = cls(turns, slot["id"], _size(turns))
        return _known[slot["id"]]

    def extend(self, user: Turn, system: Turn) -> dict[str, Any]:
        """The slot's next value."""
        name = token_urlsafe(9)
        _known.pop(self.last, None)
        _known[name] = History((*self.turns, user, system), name, self.size + _size((user, system)))
        stored = replace(user, text=_shortened(user.text))
        return {"id": name, "after": self.last, "turns": [stored.to_dict(), system.to_dict()]}


def exchanges(events: Iterable[EventDict]) -> Iterator[Exchange]:
    """Every exchange among a tracker's events, those copied into a later session again."""
    said = ""
    for event in events:
        if event["event"] == "user":
            said = event.get("text") or ""
        elif event["event"] == "session_started":
            said = ""
        elif event["event"] == "slot" and event["name"] == HISTORY_SLOT and (value := event["value"]):
            user, system = map(Turn.from_dict, value["turns"])
            if user.text and said.startswith(user.text):
                user = replace(user, text=said)
            yield Exchange(value["id"], value["after"], user, system)


def _shortened(text: str) -> str:
    text = text[:TEXT_BYTES]
    while len(json.dumps(text)) > TEXT_BYTES:
        text = text[: len(text) * 9 // 10]
    return text


def _size(turns: Iterable[Turn]) -> int:
    return sum(300 + len(turn.text) for turn in turns)
