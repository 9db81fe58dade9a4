"""The conversation in Rasa's tracker.

Each exchange is one value of the history slot, and names the exchange before it. Rasa keeps the slot right through
`/back` and `/restart`, so the chain needs no logic for either. A tracker may hold only the end of the chain:
`sessions.py` fetches the rest from the tracker store before a turn begins.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, replace
from itertools import chain
from secrets import token_urlsafe
from typing import Any

from cachetools import LRUCache

from catrec_component.conversation import SeenList, Turn
from catrec_component.plugin.names import HISTORY_SLOT

EventDict = Mapping[str, Any]  # an event as an action server gets it
_CACHED_BYTES = 32_000_000
_BYTES_PER_SEEN = 100

# The latest history of each recent conversation, by the id of its last exchange.
_known: LRUCache[str | None, "History"] = LRUCache(
    _CACHED_BYTES, getsizeof=lambda known: min(known.size, _CACHED_BYTES)
)


@dataclass(frozen=True)
class Exchange:
    """A user's message and our answer. `after` is None where the conversation begins."""

    id: str
    after: str | None
    user: Turn
    system: Turn

    def to_value(self) -> dict[str, Any]:
        return {"id": self.id, "after": self.after, "turns": [self.user.to_dict(), self.system.to_dict()]}

    def without_seen(self) -> "Exchange":
        return replace(self, user=replace(self.user, seen=SeenList())) if self.user.seen else self


@dataclass(frozen=True)
class History:
    exchanges: tuple[Exchange, ...] = ()
    turns: tuple[Turn, ...] = ()
    size: int = 0  # roughly, in bytes of memory
    seen: SeenList | None = None  # the latest watch history among the turns

    @property
    def last(self) -> str | None:
        return self.exchanges[-1].id if self.exchanges else None

    @classmethod
    def read(cls, slot: Mapping[str, Any] | None, events: Iterable[EventDict]) -> "History":
        """The turns up to the slot's value. The events are read only when those turns are not in the cache."""
        if not slot:
            return cls()
        if known := _known.get(slot["id"]):
            return known
        links, before = _chain_to(slot["id"], chain(recalled.get().exchanges, exchanges(events)))
        history = _known.get(before, cls())._followed_by(links)
        # Where the events lack a part of the chain, other events may have it: that history is not kept.
        return history._cached() if before is None or before in _known else history

    @classmethod
    def continued(cls, slot: Mapping[str, Any], events: Iterable[EventDict] = ()) -> "History | None":
        """The same, but only if the events lead back to a history that is in the cache."""
        links, before = _chain_to(slot["id"], exchanges(events))
        if before not in _known:
            return None
        return _known.pop(before)._followed_by(links)._cached() if links else _known[before]

    def extend(self, user: Turn, system: Turn) -> dict[str, Any]:
        """The slot's next value. The chain goes on when the user starts over, as their earlier cards still work."""
        _known.pop(self.last, None)
        exchange = Exchange(token_urlsafe(9), self.last, user, system)
        self._followed_by([exchange])._cached()
        return exchange.to_value()

    def _followed_by(self, more: list[Exchange]) -> "History":
        """Removing a watch history empties the earlier ones, here as in the store, so that all servers agree."""
        end = max((place for place, one in enumerate(more) if one.user.seen and not one.user.seen.ids), default=None)
        if end is None:
            return self._with(more)
        return History()._with([*map(Exchange.without_seen, (*self.exchanges, *more[:end])), *more[end:]])

    def _with(self, more: list[Exchange]) -> "History":
        turns = tuple(turn for exchange in more for turn in (exchange.user, exchange.system))
        size = self.size + sum(300 + len(turn.text) for turn in turns)
        lists = [turn.seen for turn in turns if turn.seen is not None]
        size += _BYTES_PER_SEEN * sum(len(one.ids) for one in lists)
        return History(self.exchanges + tuple(more), self.turns + turns, size, lists[-1] if lists else self.seen)

    def _cached(self) -> "History":
        _known[self.last] = self
        return self


# The history with which the current turn began. The turn can rely on it, whatever the cache drops meanwhile.
recalled: ContextVar[History] = ContextVar("recalled", default=History())  # noqa: B039 (a History is immutable)


def exchanges(events: Iterable[EventDict]) -> Iterator[Exchange]:
    """Every exchange among a tracker's events, once, though later sessions may hold copies of it."""
    said, seen = "", set()
    for event in events:
        if event["event"] == "user":
            said = event.get("text") or ""
        elif event["event"] == "session_started":
            said = ""
        elif event["event"] == "slot" and event["name"] == HISTORY_SLOT and (value := event["value"]):
            if value["id"] in seen:
                continue
            seen.add(value["id"])
            user, system = map(Turn.from_dict, value["turns"])
            if user.text and said.startswith(user.text):  # version 0.1 put only a message's start into the slot
                user = replace(user, text=said)
            yield Exchange(value["id"], value["after"], user, system)


def _chain_to(last: str, among: Iterable[Exchange]) -> tuple[list[Exchange], str | None]:
    """The exchanges that lead to `last`, and the id before them: one that is cached or missing, or else None."""
    by_id = {exchange.id: exchange for exchange in reversed(list(among))}
    links: list[Exchange] = []
    at: str | None = last
    while at in by_id and at not in _known:
        links.append(by_id.pop(at))
        at = links[-1].after
    return links[::-1], at
