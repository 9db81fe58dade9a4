"""Our store must read and write what Rasa's own does."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from rasa.core.tracker_store import FailSafeTrackerStore, SQLTrackerStore, TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, BotUttered, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.shared.exceptions import ConnectionException
from rasa.utils.endpoints import EndpointConfig

from catrec_component.server import store as store_module
from catrec_component.server.store import ConversationStore, StaleTracker, refusing_stale_trackers

DOMAIN = Domain.from_dict({"slots": {"mood": {"type": "any", "mappings": [{"type": "custom"}]}}})


@pytest.fixture
def database(tmp_path):
    return tmp_path / "conversations.db"


def opened(database, kind=ConversationStore):
    return kind(DOMAIN, db=str(database))


def say(store, sender, text, new_session=False):
    tracker = asyncio.run(store.get_or_create_tracker(sender))
    events = [UserUttered(text, {"name": "ask"}), ActionExecuted("answer"), SlotSet("mood", text), BotUttered("ok")]
    tracker.update_with_events([SessionStarted()] * new_session + events, DOMAIN)
    asyncio.run(store.save(tracker))
    return tracker


def said(store, sender):
    return [event.text for event in asyncio.run(store.retrieve(sender)).events if isinstance(event, UserUttered)]


@pytest.mark.parametrize("read", ["retrieve", "retrieve_full_tracker"])
def test_it_can_take_turns_with_rasas_store(database, read):
    stores = [opened(database), opened(database), opened(database, SQLTrackerStore)]
    for turn in range(14):
        say(stores[turn % 3], "ann", f"message {turn}", new_session=turn in (4, 8, 9))
        say(stores[0], "bob", "something else")
        states = [asyncio.run(getattr(store, read)("ann")).current_state(EventVerbosity.ALL) for store in stores]
        assert states[0] == states[1] == states[2]
    assert said(stores[0], "ann") == [f"message {turn}" for turn in range(9, 14)]


def test_an_unsaved_turn_leaves_no_trace(database):
    store = opened(database)
    say(store, "ann", "kept")
    asyncio.run(store.retrieve("ann")).update(UserUttered("dropped"))
    assert said(store, "ann") == ["kept"]


def test_a_store_does_not_parse_again_what_it_has_just_saved(database, monkeypatch):
    store, parsed = opened(database), []
    events = store_module._events
    monkeypatch.setattr(store_module, "_events", lambda rows: parsed.extend(rows) or events(rows))
    for text in "first", "second":
        say(store, "ann", text)
    assert (said(store, "ann"), parsed) == (["first", "second"], [])


def test_saving_twice_stores_once(database):
    store = opened(database)
    say(store, "ann", "old")
    asyncio.run(store.save(say(store, "ann", "new", new_session=True)))
    assert len(asyncio.run(store.retrieve_full_tracker("ann")).events) == 10


def test_turns_that_overlap_are_both_kept(database):
    one, other = opened(database), opened(database)
    say(one, "ann", "first")
    slow = asyncio.run(other.retrieve("ann"))
    say(one, "ann", "quick")
    slow.update(UserUttered("slow"))
    asyncio.run(other.save(slow))
    assert said(one, "ann") == ["first", "quick", "slow"]


def test_two_first_turns_that_overlap_are_both_kept(database):
    """Rasa's wrapper around the store makes a new conversation's tracker itself."""
    one, other = FailSafeTrackerStore(opened(database)), FailSafeTrackerStore(opened(database))
    slow = asyncio.run(other.get_or_create_tracker("ann", append_action_listen=False))
    say(one, "ann", "quick")
    slow.update(UserUttered("slow"))
    asyncio.run(other.save(slow))
    assert said(one, "ann") == ["quick", "slow"]


def test_a_caller_that_can_try_again_is_told_of_the_overlap(database):
    one, other = opened(database), opened(database)
    slow = asyncio.run(other.get_or_create_tracker("ann"))
    say(one, "ann", "quick")
    slow.update(UserUttered("slow"))
    with refusing_stale_trackers(), pytest.raises(StaleTracker):
        asyncio.run(other.save(slow))
    assert said(one, "ann") == ["quick"]


def test_a_tracker_made_elsewhere_adds_only_its_new_events(database):
    store = opened(database)
    events = [*say(store, "ann", "first").events, UserUttered("second")]
    asyncio.run(store.save(DialogueStateTracker.from_events("ann", events, DOMAIN.slots)))
    assert said(store, "ann") == ["first", "second"]


def test_a_deleted_conversation_is_forgotten_though_its_row_numbers_are_used_again(database):
    store = opened(database)
    say(store, "ann", "private")
    assert said(store, "ann") == ["private"]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("DELETE FROM events WHERE sender_id = 'ann'")
    say(opened(database), "ann", "fresh")
    assert said(store, "ann") == ["fresh"]


def test_the_cache_is_bounded_and_only_saves_time(database, monkeypatch):
    monkeypatch.setattr(store_module, "CACHE_BYTES", 5000)
    store = opened(database)
    for sender in range(20):
        say(store, str(sender), "x" * 300 * sender)
    assert [said(store, str(sender)) for sender in range(20)] == [["x" * 300 * sender] for sender in range(20)]
    assert len(store._sessions) == 1


def test_a_database_that_cannot_be_opened_stops_the_start(tmp_path):
    config = EndpointConfig(type=f"{store_module.__name__}.ConversationStore", db=str(tmp_path / "no-folder" / "x.db"))
    with pytest.raises(ConnectionException, match="unable to open database file"):
        TrackerStore.create(config)


def test_only_its_owner_can_read_the_file(database):
    say(opened(database), "ann", "private")
    assert {path.stat().st_mode & 0o777 for path in database.parent.iterdir()} == {0o600}
