"""What a visitor takes out of the tracker store: a whole conversation, or just the watch histories in it.

The others' turns go on meanwhile, so nothing here has the database write its files anew.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

import sqlalchemy as sa
from rasa.core.agent import Agent
from rasa.core.tracker_store import InMemoryTrackerStore, RedisTrackerStore, SQLTrackerStore
from rasa.shared.core.events import SlotSet
from sqlalchemy.engine import Connection

from catrec_component.conversation import SeenList
from catrec_component.plugin.locks import POLL_SECONDS
from catrec_component.plugin.names import HISTORY_SLOT, SEEN_SLOT
from catrec_component.plugin.stored_events import unwrapped
from catrec_component.server.event_table import EVENTS
from catrec_component.server.guard import Refusal
from catrec_component.server.turn import using_stores
from catrec_component.server.view import seen_by

_OTHER_STORE = "This bot's store cannot be erased from here: ask its owner."


async def erase_conversation(agent: Agent, sender: str) -> None:
    with using_stores(agent, sender):
        store = unwrapped(agent.tracker_store)
        async with agent.lock_store.lock(sender, wait_time_in_seconds=POLL_SECONDS):
            if isinstance(store, SQLTrackerStore):
                with _overwriting(store) as connection:
                    connection.execute(EVENTS.delete().where(EVENTS.c.sender_id == sender))
            elif isinstance(store, RedisTrackerStore):
                store.red.delete(store.key_prefix + sender)
            elif isinstance(store, InMemoryTrackerStore):
                store.store.pop(sender, None)
            else:
                raise Refusal(HTTPStatus.CONFLICT, _OTHER_STORE)


async def erase_histories(agent: Agent, sender: str) -> None:
    """Empty every watch history that the conversation has had, in all its sessions.

    Call this after the turn that removes the last one: it is from that turn that the servers' caches learn of it.
    """
    with using_stores(agent, sender):
        store = unwrapped(agent.tracker_store)
        async with agent.lock_store.lock(sender, wait_time_in_seconds=POLL_SECONDS):
            if await seen_by(agent, sender):  # the removal has failed, or a new one has come since
                raise Refusal(HTTPStatus.CONFLICT, "The history is still in use: remove it again.")
            if isinstance(store, SQLTrackerStore):
                _empty_rows(store, sender)
            elif isinstance(store, RedisTrackerStore):
                if stored := store.red.get(store.key_prefix + sender):
                    store.red.set(store.key_prefix + sender, _emptied_tracker(stored), keepttl=True)
            elif isinstance(store, InMemoryTrackerStore):
                if sender in store.store:
                    store.store[sender] = _emptied_tracker(store.store[sender])
            else:
                raise Refusal(HTTPStatus.CONFLICT, f"The history is no longer used. {_OTHER_STORE}")


@contextmanager
def _overwriting(store: SQLTrackerStore) -> Iterator[Connection]:
    """On SQLite, what is deleted through this connection is gone from the file and its log too."""
    with store.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        if connection.dialect.name != "sqlite":
            yield connection
            return
        connection.exec_driver_sql("PRAGMA secure_delete = ON")
        changes = connection.connection.total_changes
        yield connection
        if connection.connection.total_changes != changes:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _empty_rows(store: SQLTrackerStore, sender: str) -> None:
    slots = sa.select(EVENTS.c.id, EVENTS.c.data).where(
        EVENTS.c.sender_id == sender, EVENTS.c.action_name.in_((HISTORY_SLOT, SEEN_SLOT))
    )
    with _overwriting(store) as connection:
        for row in connection.execute(slots).all():
            if _empty(event := json.loads(row.data)):
                connection.execute(EVENTS.update().where(EVENTS.c.id == row.id).values(data=json.dumps(event)))


def _emptied_tracker(stored: str) -> str:
    tracker = json.loads(stored)
    for event in tracker["events"]:
        _empty(event)
    return json.dumps(tracker)


def _empty(event: dict[str, Any]) -> bool:
    """Whether the event held a watch history. It no longer does."""
    if event["event"] != SlotSet.type_name or not event["value"]:
        return False
    if event["name"] == SEEN_SLOT:
        event["value"] = None
        return True
    if event["name"] == HISTORY_SLOT and (user := event["value"]["turns"][0]).get("seen", {}).get("ids"):
        user["seen"] = SeenList().to_dict()
        return True
    return False
