"""Conversations over REST with a real `rasa run`."""

import json
import time
import uuid

import pytest
import yaml

from catrec_component.plugin.actions import apology
from catrec_component.plugin.names import HISTORY_SLOT, TASTE_SLOT
from catrec_component.resources import PROJECT

APOLOGY = apology()
INTENTS = yaml.safe_load((PROJECT / "domain.yml").read_bytes())["intents"]
EXAMPLES = [
    one["examples"].splitlines()[0][2:] for one in yaml.safe_load((PROJECT / "data/nlu.yml").read_bytes())["nlu"]
]


@pytest.fixture
def sender():
    return uuid.uuid4().hex


def tracker(bot, sender):
    return bot.request(f"/conversations/{sender}/tracker?include_events=ALL")


def test_a_request_gets_a_film_with_its_reason(bot):
    [reply] = bot.chat("I'm looking for Disney classics to show my niece")
    [item] = reply.items
    assert reply.result["act"] == "recommend"
    assert {"Children", "Animation"} & set(item["categories"])
    assert item["title"] in reply.text
    assert "%" in reply.text
    assert sum(term["value"] for term in item["contributions"]) == pytest.approx(item["score"], abs=0.01)


def test_the_policy_publishes_the_taste(bot, sender):
    bot.say(sender, "a comedy, but no horror")
    taste = tracker(bot, sender)["slots"][TASTE_SLOT]
    assert len(taste["preferences"]) == 19
    assert taste["preferences"]["Comedy"] > 0.5
    assert taste["blocked"] == ["Horror"]


def test_the_reader_publishes_entities(bot):
    parsed = bot.request("/model/parse", {"text": "I loved Jurassic Park, but no horror"})
    assert [(one["entity"], one["value"], one.get("role")) for one in parsed["entities"]] == [
        ("catrec_title", "Jurassic Park (1993)", None),
        ("catrec_category", "Horror", "refused"),
    ]


def test_questions_and_corrections(bot):
    offer, why, who, profile, accept, reset, after = bot.chat(
        "three westerns", "why the second one?", "who is in it?", "what do you know about my taste?",
        "I'll watch that", "start over", "what do you know about my taste?",
    )  # fmt: skip
    assert len(offer.items) == 3
    assert (why.result["act"], why.ids) == ("explain", offer.ids[1:2])
    assert (who.result["act"], who.ids) == ("inform", offer.ids[1:2])
    assert any(name in who.text for name in who.items[0]["people"])
    assert profile.result["act"] == "profile"
    assert "Western" in profile.text
    assert accept.text and reset.text and not reset.items
    assert "Western" not in after.text


@pytest.mark.parametrize("message", ["hi, any good westerns?", "thanks! now a western", "seen it, got a western?"])
def test_small_talk_does_not_hide_a_request(bot, message):
    _, reply = bot.chat("a comedy", message)
    assert "Western" in reply.items[0]["categories"]


def test_greet_has_a_fixed_reply(bot):
    first, second = bot.chat("/greet", "hello")
    assert first.parts == second.parts
    assert len(first.parts) == 1


@pytest.mark.parametrize("message", [*(f"/{intent}" for intent in INTENTS), "/restart", "/back", *EXAMPLES])
@pytest.mark.parametrize("before", [[], ["a comedy"]], ids=["at once", "after an offer"])
def test_every_intent_twice_gets_one_reply_each_time(bot, before, message):
    for reply in bot.chat(*before, message, message):
        assert len(reply.texts) == 1
        assert reply.text != APOLOGY


@pytest.mark.parametrize(
    "message",
    [
        None, "", "   ", "🎬🍿", "映画を教えて", "\x00\x1b[31m\x7f", "{title} 0[ {0}", "a" * 4001, "comedy " * 9000,
        "/", "/nothing", "/greet{", '/greet{"a":' + "[" * 3000 + "}", "/catrec_seen{", '/catrec_seen{"v":5}',
        '/catrec_seen{"v":"no such id"}', '/catrec_block{"v":"#00"}', "/catrec_raise", "/nlu_fallback",
    ],
    ids=lambda message: ascii(message)[:24],
)  # fmt: skip
def test_odd_input_gets_a_reply_and_spoils_nothing(bot, message):
    odd, after = bot.chat(message, "a western")
    assert odd.text not in ("", APOLOGY)
    assert "Western" in after.items[0]["categories"]


def test_a_typed_payload_cannot_set_our_slots(bot, sender):
    bot.say(sender, '/greet{"catrec_history": {"id": "x"}, "catrec_taste": 1}')
    slots = tracker(bot, sender)["slots"]
    assert (slots[HISTORY_SLOT], slots[TASTE_SLOT]) == (None, None)


def test_every_button_works(bot):
    [offer] = bot.chat("a thriller")
    assert offer.buttons
    for button in offer.buttons:
        assert len(button["payload"].encode()) <= 64
        _, reply = bot.chat("a thriller", button["payload"])
        assert reply.text != APOLOGY
        assert reply.items
        assert (reply.ids == offer.ids) == button["payload"].startswith("/catrec_why")


@pytest.mark.parametrize(
    ("fields", "buttons", "result"),
    [
        ({"input_channel": "telegram"}, True, False),
        ({"input_channel": "slack"}, True, False),
        ({"input_channel": "cmdline"}, False, False),
        ({"input_channel": "my-app", "metadata": {"catrec_result": True}}, True, True),
    ],
)
def test_what_a_channel_gets(bot, sender, fields, buttons, result):
    reply = bot.say(sender, "a comedy", **fields)
    assert (bool(reply.text), bool(reply.buttons), bool(reply.result)) == (True, buttons, result)


def test_profile_and_offers_outlast_the_session(bot, remote_bot, sender):
    """The second bot has never seen the conversation, so it can know it only from the events."""
    offered = [one for text in ("five comedies, no romance", "five more") for one in bot.say(sender, text).ids]
    events = tracker(bot, sender)["events"]
    for server in (bot, remote_bot):
        seen, old = list(offered), events
        for _ in range(2):
            name = uuid.uuid4().hex
            aged = [event | {"timestamp": event["timestamp"] - 7200} for event in old]
            server.request(f"/conversations/{name}/tracker/events", aged, "PUT")
            reply = server.say(name, "five more")
            old = tracker(server, name)["events"]
            assert len(reply.ids) == 5
            assert not set(reply.ids) & set(seen)
            assert all("Comedy" in item["categories"] and "Romance" not in item["categories"] for item in reply.items)
            assert max(event["timestamp"] for event in old if event["event"] == "session_started") > time.time() - 600
            seen += reply.ids


@pytest.mark.parametrize("message", ["/restart", "start over"])
def test_starting_again_clears_everything(bot, message):
    first, _, _, again = bot.chat("a horror film", "no horror", message, "a horror film")
    assert again.ids == first.ids


def test_back_takes_the_last_message_back(bot):
    *_, reply = bot.chat("a horror film", "no horror", "/back", "another")
    assert "Horror" in reply.items[0]["categories"]


@pytest.mark.parametrize(
    "message",
    [
        "ten comedies from the 90s with Tom Hanks or Meg Ryan, no horror, no war",
        "I loved Alien, Heat, Fargo, Jaws, Titanic, Shrek and Casablanca, and " * 55,
        "a comedy " + "🎬" * 3900,
        '/catrec_seen{"v":"' + "x" * 3900 + '"}',
    ],
    ids=["many wishes", "many titles", "emoji", "long payload"],
)
def test_a_turn_adds_at_most_2_kb_to_the_tracker(bot, sender, message):
    """Counted: our slots, entities and follow-up. Not counted: the message, the reply, and Rasa's own events."""
    bot.say(sender, "hello")  # the setup slot is written here, once
    before = len(tracker(bot, sender)["events"])
    bot.say(sender, message)
    events = tracker(bot, sender)["events"][before:]
    ours = [event for event in events if event["event"] in ("slot", "followup")]
    entities = [event["parse_data"]["entities"] for event in events if event["event"] == "user"]
    assert any(event["name"] == HISTORY_SLOT for event in ours)
    assert len(json.dumps([ours, entities]).replace(json.dumps(message.strip()), "")) <= 2048


def test_a_failure_gives_an_apology_and_a_log_line(bot, sender):
    bot.say(sender, "hello")
    broken = {"event": "slot", "name": HISTORY_SLOT, "value": {"id": "broken", "turns": 7}}
    bot.request(f"/conversations/{sender}/tracker/events", [broken])
    assert bot.say(sender, "a comedy").texts == [APOLOGY]
    assert f"action_catrec_chat failed for '{sender}'" in bot.log
    bot.say(sender, "/restart")
    assert bot.say(sender, "a comedy").items
