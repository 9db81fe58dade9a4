"""Keeps the conversation across Rasa's sessions, at a cost that does not grow with their number.

Rasa copies every past slot event into a new session, and a bot's own `action_session_start` may copy none. Here a new
session gets just the latest value of each of our slots, and the earlier exchanges are read from the tracker store when
a turn needs them. Rasa 3.6 has no hook for either, so two methods of its message processor are wrapped.
"""

import asyncio
from contextlib import suppress
from functools import cache
from typing import Any

from rasa.core.actions.action import Action
from rasa.core.processor import MessageProcessor
from rasa.core.tracker_store import MongoTrackerStore, RedisTrackerStore, SQLTrackerStore, TrackerStore
from rasa.shared.core.constants import ACTION_SESSION_START_NAME, SESSION_START_METADATA_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from catrec_component.errors import CatRecError
from catrec_component.plugin import weights
from catrec_component.plugin.events import EventDicts
from catrec_component.plugin.history import History, recalled
from catrec_component.plugin.names import HISTORY_SLOT, PREFIX
from catrec_component.plugin.stored_events import latest_events, unwrapped

_HISTORY_EVENTS = (HISTORY_SLOT, UserUttered.type_name, SessionStarted.type_name)
_RECENT_EVENTS = 64  # enough to catch up with the turns that other servers have taken
_STORES_OF_ALL_SESSIONS = (SQLTrackerStore, RedisTrackerStore, MongoTrackerStore)


@cache
def install() -> None:
    rasas_get_tracker, rasas_run_action = MessageProcessor.get_tracker, MessageProcessor._run_action

    async def get_tracker(self: MessageProcessor, conversation_id: str) -> DialogueStateTracker:
        tracker = await rasas_get_tracker(self, conversation_id)
        recalled.set(History())
        # If something else has written to the slot, our next action says so. The bot's own turns must go on.
        with suppress(CatRecError, KeyError, TypeError, ValueError):
            recalled.set(await stored_history(self.tracker_store, tracker))
        return tracker

    async def run_action(self: MessageProcessor, action: Action, *args: Any, **kwargs: Any) -> bool:
        if action.name() == ACTION_SESSION_START_NAME:
            action = SessionStart(action, isinstance(unwrapped(self.tracker_store), _STORES_OF_ALL_SESSIONS))
        return await rasas_run_action(self, action, *args, **kwargs)

    MessageProcessor.get_tracker = get_tracker  # type: ignore[method-assign]
    MessageProcessor._run_action = run_action  # type: ignore[method-assign, assignment]


async def stored_history(store: TrackerStore, tracker: DialogueStateTracker) -> History:
    """From the cache if it can be, else from the cache and the latest events, else from all events."""
    slot = tracker.current_slot_values().get(HISTORY_SLOT)
    if not slot:
        return History()

    async def stored(count: int | None) -> EventDicts:
        return EventDicts(await latest_events(store, tracker.sender_id, _HISTORY_EVENTS, count))

    history = (
        History.continued(slot)
        or History.continued(slot, await stored(_RECENT_EVENTS))
        or History.read(slot, await stored(None))
    )
    if recommender := weights.serving():
        with suppress(Exception):  # this only fills a cache, and the bot's own turns must go on
            for _ in recommender.catching_up(history.turns):
                await asyncio.sleep(0)
    return history


class SessionStart(Action):
    """Rasa's `action_session_start`, or the bot's own, with our slots carried over once each."""

    def __init__(self, action: Action, store_keeps_sessions: bool) -> None:
        self._action, self._store_keeps_sessions = action, store_keeps_sessions

    def name(self) -> str:
        return ACTION_SESSION_START_NAME

    async def run(self, output_channel: Any, nlg: Any, tracker: DialogueStateTracker, domain: Domain) -> list[Event]:
        events = await self._action.run(output_channel, nlg, tracker, domain)
        starts = [place for place, event in enumerate(events, 1) if isinstance(event, SessionStarted)]
        if not starts:
            return events
        before, after = events[: starts[-1]], without_repeated_slots(events[starts[-1] :])
        slots = {name: value for name, value in tracker.current_slot_values().items() if name.startswith(PREFIX)}
        copied = {event.key: event.value for event in after if isinstance(event, SlotSet)}
        carried = slots if domain.session_config.carry_over_slots else {}
        added = [SlotSet(name, value) for name, value in carried.items() if value is not None and name not in copied]
        if not self._store_keeps_sessions and (carried | copied).get(HISTORY_SLOT):
            # The store in memory, for one, drops the old session, so the new one must hold the whole chain.
            added[:0] = [SlotSet(HISTORY_SLOT, exchange.to_value()) for exchange in recalled.get().exchanges[:-1]]
        return [*before, *added, *after]


def without_repeated_slots(events: list[Event]) -> list[Event]:
    """Of the events that set one of our slots, or Rasa's slot for a session's metadata, only the last stays."""
    last = {event.key: event for event in events if isinstance(event, SlotSet) and _is_set_often(event.key)}
    return [event for event in events if not isinstance(event, SlotSet) or last.get(event.key, event) is event]


def _is_set_often(slot: str) -> bool:
    return slot.startswith(PREFIX) or slot == SESSION_START_METADATA_SLOT
