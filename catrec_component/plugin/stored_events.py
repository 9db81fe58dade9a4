"""Questions to a tracker store about all of a conversation's sessions.

A store that can search answers them from its indexes. Any other is asked for the whole conversation.
"""

from collections.abc import Collection, Iterable
from itertools import dropwhile, takewhile
from typing import Protocol, runtime_checkable

from rasa.core.tracker_store import RedisTrackerStore, TrackerStore
from rasa.shared.core.events import Event, SlotSet, UserUttered


@runtime_checkable
class Searchable(Protocol):
    def latest(self, sender: str, names: Collection[str], count: int | None) -> list[Event]:
        """See `latest_events`."""

    def from_message(self, sender: str, message_id: str) -> Iterable[Event]:
        """The events from the user's message with this id on."""


def unwrapped(store: TrackerStore) -> TrackerStore:
    """The store itself. Rasa's wrapper around it would pass off a failure as an empty conversation."""
    return getattr(store, "_tracker_store", store)


async def senders(store: TrackerStore) -> list[str]:
    prefix = store.key_prefix if isinstance(store, RedisTrackerStore) else ""  # it leaves this on its keys
    return [key.removeprefix(prefix) for key in await store.keys()]


async def latest_events(store: TrackerStore, sender: str, names: Collection[str], count: int | None) -> list[Event]:
    """In their order, the last `count` events, or all, that are of these types or set these slots."""
    store = unwrapped(store)
    if isinstance(store, Searchable):
        return store.latest(sender, names, count)
    events = await _all_events(store, sender)
    found = [one for one in events if one.type_name in names or (isinstance(one, SlotSet) and one.key in names)]
    return found[-count:] if count else found


async def turn_events(store: TrackerStore, sender: str, message_id: str) -> list[Event]:
    """The user's message with this id and what followed until the next message; nothing if there is no such message."""

    def is_another_message(event: Event) -> bool:
        return isinstance(event, UserUttered) and event.message_id != message_id

    store = unwrapped(store)
    if isinstance(store, Searchable):
        events = store.from_message(sender, message_id)
    else:
        events = await _all_events(store, sender)
        events = dropwhile(lambda event: not isinstance(event, UserUttered) or is_another_message(event), events)
    return list(takewhile(lambda event: not is_another_message(event), events))


async def _all_events(store: TrackerStore, sender: str) -> Iterable[Event]:
    tracker = await store.retrieve_full_tracker(sender)
    return tracker.events if tracker else ()
