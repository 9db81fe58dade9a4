import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.conversation import Turn
from catrec_component.plugin import history
from catrec_component.plugin.dialogue import Dialogue
from catrec_component.plugin.history import History
from catrec_component.plugin.names import HISTORY_SLOT, SEEN_SLOT


def play(texts, known=None):
    """The tracker's events for these messages, and the turns that they stand for."""
    known = known or History()
    events, turns = [], list(known.turns)
    for text in texts:
        turns += [Turn("user", text), Turn("system", items=(str(len(turns)),), act="recommend")]
        value = json.loads(json.dumps(known.extend(*turns[-2:])))
        events += [{"event": "user", "text": text}, {"event": "slot", "name": HISTORY_SLOT, "value": value}]
        known = History.read(value, events)
    return events, tuple(turns)


def on_another_worker(events):
    history._known.clear()
    return History.read(events[-1]["value"], events).turns


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.text(max_size=900), min_size=1, max_size=6))
def test_the_cache_and_the_events_give_the_same_turns(texts):
    events, turns = play(texts)
    assert History.read(events[-1]["value"], []).turns == turns
    assert on_another_worker(events) == turns


def test_a_new_session_has_only_the_slot_events():
    events, turns = play(["a comedy", "another"])
    assert on_another_worker([{"event": "session_started"}, *events[1::2]]) == turns


def test_an_exchange_that_was_taken_back_is_left_out():
    events, _ = play(["a comedy", "no horror"])
    more, _ = play(["another"], History.read(events[1]["value"], events))
    assert [turn.text for turn in on_another_worker(events + more)[::2]] == ["a comedy", "another"]


@pytest.mark.parametrize("letter", ["a", "é", "🎬", "\0"])
def test_a_long_message_is_whole_in_the_slot(letter):
    events, turns = play([letter * 4000])
    assert on_another_worker(events[1::2]) == turns


def test_a_chain_with_a_gap_is_not_taken_for_the_whole():
    events, turns = play(["no horror", "another"])
    assert on_another_worker(events[2:]) == turns[2:]
    assert History.read(events[-1]["value"], events).turns == turns


def test_a_watch_history_in_the_hosts_slot_joins_one_turn(films):
    slots, events = {SEEN_SLOT: ["1", "2"]}, [{"event": "user", "text": "a comedy"}]
    first = Dialogue.read(slots, events, films.catalog)
    assert (first.message.text, first.message.seen.ids) == ("a comedy", ("1", "2"))
    slots[HISTORY_SLOT] = first.history.extend(first.message, Turn("system", act="reset"))
    assert Dialogue.read(slots, events, films.catalog).message.seen is None
    assert Dialogue.read(slots | {SEEN_SLOT: "nonsense"}, events, films.catalog).history.seen.ids == ("1", "2")


def test_the_cache_is_bounded():
    for number in range(9000):
        History().extend(Turn("user", f"{number:4000}"), Turn("system"))
    assert len(history._known) < 9000
