"""No turn is lost or taken twice, and a long conversation costs no more than its length."""

import json
import sqlite3
import uuid
from contextlib import closing

import psutil
import pytest

from tests.server.services import REST, blocked, call, check_turns_at_once, client, say, stored

RAMBLE = "It has been a long week, and there is little to do on a wet evening here. "


@pytest.fixture
def sender():
    return uuid.uuid4().hex


def test_two_servers_on_one_file_lose_no_turn(served, api_bot):
    check_turns_at_once([served, api_bot])


def test_a_message_that_is_sent_again_gets_the_same_reply_and_no_turn(served, api_bot, sender):
    first = say(served, sender, "three westerns", message_id="a")
    for message in "another", "/session_start", "another", "/restart":
        say(served, sender, message)
    events = stored(served, sender)
    assert say(api_bot, sender, "three westerns", message_id="a") == first
    assert stored(served, sender) == events


def test_an_id_belongs_to_one_message_of_one_sender(served, sender):
    say(served, sender, "a western", message_id=1)
    assert call(served, "POST", REST, {"sender": sender, "message": "no horror", "message_id": 1}).status_code == 409
    assert "Comedy" in say(served, f"another {sender}", "a comedy", message_id=1).items[0]["categories"]


def test_the_end_of_a_long_message_holds_in_a_later_session_on_another_server(served, api_bot, sender):
    for message in RAMBLE * 8 + "No horror, please.", "/session_start", "another", "/session_start":
        say(served, sender, message)
    assert "Horror" in blocked(say(api_bot, sender, "another"))


def test_every_visit_stores_as_much_as_the_second(served, sender):
    rows, sizes = [], []
    for _ in range(8):
        before = len(stored(served, sender))
        for message in "/session_start", "no horror", "why?":
            say(served, sender, message, metadata={"page": "home"})
        new = stored(served, sender)[before:]
        rows.append(len(new))
        sizes.append(len(json.dumps([event for event in new if event["event"] == "slot"])))
    assert max(rows[2:]) <= rows[1] + 1  # the taste is stored only when it changes
    assert max(sizes[2:]) < 1.5 * sizes[1]


def test_nothing_from_before_starting_over_is_carried_on(served, sender):
    for message in "no horror", "start over", "/session_start":
        say(served, sender, message)
    events = stored(served, sender)
    start = max(place for place, event in enumerate(events) if event["event"] == "session_started")
    (carried,) = (event["value"] for event in events[start:] if event.get("name") == "catrec_history")
    assert carried["turns"][0]["text"] == "start over"
    assert "no horror" not in str(events[start:])
    assert "Horror" not in blocked(say(served, sender, "a comedy"))


def test_rasa_gets_a_short_tracker_and_nothing_is_forgotten(served, api_bot, sender):
    def handed_to_rasa():
        event = {"event": "bot", "text": "The reply to this call holds the tracker that a turn gets."}
        return len(call(api_bot, "POST", f"/conversations/{sender}/tracker/events", event).json()["events"])

    offered, lengths = say(served, sender, "a comedy, no horror").ids, []
    for _ in range(2):
        for message in ["another", "hello", "/nothing", "another", "why?", "/back"] * 5:
            reply = say(served, sender, message)
            offered += reply.ids if message == "another" else []
        lengths.append(handed_to_rasa())
    last = say(api_bot, sender, "another")
    assert lengths[1] <= lengths[0] + 2 < 80
    assert len({*offered, *last.ids}) == 22
    assert "Horror" in blocked(last)
    whole = call(api_bot, "GET", f"/conversations/{sender}/tracker?include_events=ALL").json()["events"]
    assert sum(event["event"] == "user" for event in whole) == 62


def test_back_reaches_turns_that_the_tracker_no_longer_held(served, sender):
    for message in ["no crime", "no horror", *["another"] * 6, *["/back"] * 7]:
        say(served, sender, message)
    assert blocked(say(served, sender, "another")) & {"Crime", "Horror"} == {"Crime"}


def test_the_health_check_knows_when_the_store_is_full(served, sender):
    """A limit on the size of the server's files makes its writes fail as a full disk does."""
    process, health = psutil.Process(served.process.pid), f"{served.url}/webhooks/rest/"
    with closing(sqlite3.connect(served.cwd / "conversations.db")) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert client().get(health).json() == {"status": "ok"}
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        assert client().get(health).status_code == 503
        assert client().get(f"{served.url}/chat/health").status_code == 503
        assert call(served, "POST", REST, {"sender": sender, "message": "no horror"}).status_code == 503
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert client().get(health).ok
    assert stored(served, sender) == stored(served, "catrec-health") == []
