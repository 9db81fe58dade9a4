"""A visitor's erasing on the stores that no test server runs on. test_webchat.py and test_cluster.py have the rest."""

import asyncio
from types import SimpleNamespace

import pytest
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.tracker_store import InMemoryTrackerStore, TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet, UserUttered

from catrec_component.conversation import SeenList, Turn
from catrec_component.plugin.history import Exchange
from catrec_component.plugin.names import HISTORY_SLOT, SEEN_SLOT
from catrec_component.server.erasure import erase_conversation, erase_histories
from catrec_component.server.guard import Refusal

DOMAIN = Domain.from_dict({"slots": {name: {"type": "any", "mappings": []} for name in (HISTORY_SLOT, SEEN_SLOT)}})
BROUGHT = Exchange("brought", None, Turn("user", seen=SeenList(("a-marked-id",), (5,))), Turn("system"))
REMOVED = Exchange("removed", "brought", Turn("user", seen=SeenList()), Turn("system"))


def agent_with(store):
    return SimpleNamespace(tracker_store=store, lock_store=InMemoryLockStore(), is_ready=lambda: True)


def in_memory(*exchanges):
    store = InMemoryTrackerStore(DOMAIN)
    tracker = store.init_tracker("ann")
    for event in UserUttered("a western"), SlotSet(SEEN_SLOT, ["a-marked-id"]):
        tracker.update(event)
    for exchange in exchanges:
        tracker.update(SlotSet(HISTORY_SLOT, exchange.to_value()))
    asyncio.run(store.save(tracker))
    return store


def test_the_store_in_memory_loses_the_history_and_then_the_conversation():
    store = in_memory(BROUGHT, REMOVED)
    asyncio.run(erase_histories(agent_with(store), "ann"))
    assert "a-marked-id" not in store.store["ann"]
    assert "a western" in store.store["ann"]
    asyncio.run(erase_conversation(agent_with(store), "ann"))
    assert not store.store


def test_a_history_that_is_in_use_is_left_whole():
    store = in_memory(BROUGHT)
    before = dict(store.store)
    with pytest.raises(Refusal, match="still in use"):
        asyncio.run(erase_histories(agent_with(store), "ann"))
    assert store.store == before


def test_a_store_of_another_kind_is_not_said_to_be_erased():
    with pytest.raises(Refusal, match="ask its owner"):
        asyncio.run(erase_conversation(agent_with(TrackerStore(DOMAIN)), "ann"))
