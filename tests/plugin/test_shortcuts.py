"""What is replaced in Rasa to save time gives what Rasa's own gives."""

import asyncio
import copy
import json
import uuid

import pytest
import rasa.core.actions.action as rasa_actions
from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel
from rasa.core.policies.rule_policy import RULES, RulePolicy
from rasa.engine.exceptions import GraphRunError
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, SlotSet, UserUttered
from rasa.shared.core.slots import Slot
from rasa.shared.core.trackers import EventVerbosity
from rasa.utils.endpoints import EndpointConfig

from catrec_component.plugin import shortcuts, weights
from catrec_component.plugin.locks import POLL_SECONDS
from catrec_component.plugin.names import TASTE_SLOT
from catrec_component.profile.memory import StateMemory
from tests.servers import trained_archive

MESSAGES = ("hello", "/greet", "I loved Alien, no romance", "why?", "/back", "another", "/restart", "a western")
WISHES = ("a western", "something like Heat", "a French comedy", "no horror, just cartoons", "a heist in the 70s")


@pytest.fixture(scope="module")
def agent():
    return Agent.load(str(trained_archive()))


async def _conversation(agent, messages, sender):
    replies = [await agent.handle_text(message, sender_id=sender) for message in messages]
    tracker = await agent.tracker_store.retrieve(sender)
    await agent.tracker_store.save(agent.tracker_store.init_tracker(sender))
    return replies, [(event.type_name, getattr(event, "action_name", None)) for event in tracker.events]


def test_a_conversation_goes_as_it_does_with_rasas_own(agent, monkeypatch):
    assert DaskGraphRunner.run is not shortcuts.rasas_run
    ours = asyncio.run(_conversation(agent, MESSAGES, "a user"))
    monkeypatch.setattr(DaskGraphRunner, "run", shortcuts.rasas_run)
    monkeypatch.setattr(RulePolicy, "_predict", shortcuts.rasas_predict)
    monkeypatch.setattr(rasa_actions, "default_actions", shortcuts.rasas_default_actions)
    monkeypatch.setattr(shortcuts, "_copy_once", lambda tracker: vars(tracker).pop("copy") and tracker.copy())
    monkeypatch.delattr(Slot, "__copy__")
    assert asyncio.run(_conversation(agent, MESSAGES, "a user")) == ours
    assert "Alien (1979)" in ours[0][2][0]["text"]


def test_a_prediction_without_one_of_its_inputs_fails_as_it_does_with_dask(agent):
    processor = agent.processor
    inputs, targets = {"__tracker__": agent.tracker_store.init_tracker("")}, [processor.model_metadata.nlu_target]
    for run in DaskGraphRunner.run, shortcuts.rasas_run:
        with pytest.raises(GraphRunError, match="__message__"):
            run(processor.graph_runner, dict(inputs), targets)


@pytest.mark.parametrize(
    ("asks_for", "applies"),
    [
        ({"user": {"intent": "catrec_request"}}, True),
        ({"user": {"intent": "catrec_help"}}, False),
        ({"user": {"text": "a western"}}, True),
        ({"user": {"text": "a comedy"}}, False),
        ({}, True),
        ({"prev_action": {"action_name": "utter_greet"}}, False),
    ],
)
def test_an_owners_rule_applies_to_our_intents_where_rasa_says_so(agent, asks_for, applies):
    nodes = agent.processor.graph_runner._instantiated_nodes.values()
    policy = copy.copy(next(node._component for node in nodes if isinstance(node._component, RulePolicy)))
    rule = json.dumps([{"prev_action": {"action_name": "action_listen"}, **asks_for}])
    policy.lookup = {**policy.lookup, RULES: {rule: "utter_greet"}}
    tracker = agent.tracker_store.init_tracker("")
    message = UserUttered("a western", {"name": "catrec_request"})
    tracker.update_with_events([ActionExecuted("action_listen"), message], agent.domain)
    ours, rasas = (
        predict(policy, tracker, agent.domain)[0] for predict in (RulePolicy._predict, shortcuts.rasas_predict)
    )
    assert ours == rasas
    assert (agent.domain.action_names_or_texts[ours.max_confidence_index] == "utter_greet") == applies


def test_the_default_actions_have_the_endpoint_that_is_asked_for(agent):
    for endpoint in EndpointConfig("http://127.0.0.1:1"), None, EndpointConfig("http://127.0.0.1:2"):
        action = rasa_actions.action_for_name_or_text("action_extract_slots", agent.domain, endpoint)
        assert action._action_endpoint is endpoint


def test_a_trackers_copy_has_its_own_slots(agent):
    tracker = agent.tracker_store.init_tracker("")
    tracker.update(SlotSet(TASTE_SLOT, "first"))
    copy = tracker.copy()
    copy.update(SlotSet(TASTE_SLOT, "second"))
    assert (tracker.get_slot(TASTE_SLOT), copy.get_slot(TASTE_SLOT)) == ("first", "second")


def test_a_domain_is_empty_where_rasa_says_so(agent):
    domains = Domain.empty(), Domain.from_dict({"intents": ["greet"]}), agent.domain
    assert [domain.is_empty() for domain in domains] == list(map(shortcuts.rasas_is_empty, domains))
    assert [domain.is_empty() for domain in domains] == [True, False, False]


def test_a_message_is_being_read_before_its_conversation_is_fetched(agent, monkeypatch):
    recommender, steps = weights.serving(), []
    retrieve = agent.tracker_store.retrieve
    monkeypatch.setattr(recommender, "begin_reading", steps.append)
    monkeypatch.setattr(agent.tracker_store, "retrieve", lambda sender: steps.append("fetch") or retrieve(sender))
    asyncio.run(agent.handle_text("a western", sender_id=uuid.uuid4().hex))
    assert steps[:2] == ["a western", "fetch"]


def test_messages_that_come_together_are_answered_as_lone_ones(agent):
    conversations = [((wish, "another"), uuid.uuid4().hex) for wish in WISHES]

    async def together():
        return await asyncio.gather(*(_conversation(agent, *one) for one in conversations))

    assert asyncio.run(together()) == [asyncio.run(_conversation(agent, *one)) for one in conversations]


def test_others_are_answered_while_a_long_conversation_is_read_again(agent, monkeypatch):
    returning, other, answered = uuid.uuid4().hex, uuid.uuid4().hex, []

    async def say(sender, text):
        answered.append((sender, (await agent.handle_text(text, sender_id=sender))[0]["text"]))

    async def together():
        await asyncio.gather(say(returning, "what do you know about me?"), say(other, "a western"))

    for text in "no horror please", *WISHES * 3:
        asyncio.run(agent.handle_text(text, sender_id=returning))
    asyncio.run(together())
    monkeypatch.setattr(weights.serving(), "_memory", StateMemory())
    asyncio.run(together())
    assert [sender for sender, _ in answered] == [returning, other, other, returning]
    assert "no Horror" in answered[0][1]
    assert answered[3] == answered[0]


def test_a_failure_in_reading_a_conversation_again_does_not_stop_the_bots_own_turn(agent, monkeypatch):
    sender = uuid.uuid4().hex
    asyncio.run(agent.handle_text("a western", sender_id=sender))
    monkeypatch.setattr(weights.serving(), "catching_up", lambda _: 1 / 0)
    assert asyncio.run(agent.handle_text("/greet", sender_id=sender))[0]["text"]


def test_the_quick_copy_for_our_actions_is_what_a_replay_gives_and_is_its_own(agent):
    sender = uuid.uuid4().hex
    for wish in WISHES:
        asyncio.run(agent.handle_text(wish, sender_id=sender))
    tracker = asyncio.run(agent.tracker_store.retrieve(sender))
    before = tracker.copy().current_state(EventVerbosity.ALL)
    tracker.copy = None  # where the shortcut stands
    twin = shortcuts._copy_once(tracker)
    assert twin.current_state(EventVerbosity.ALL) == before
    twin.update(SlotSet(TASTE_SLOT, "changed"))
    assert tracker.current_state(EventVerbosity.ALL) == before


def test_events_are_still_of_their_classes(agent):
    class OwnersEvent(UserUttered):
        type_name = "owners"

    kinds = Event, UserUttered, OwnersEvent, SlotSet
    assert [isinstance(OwnersEvent("hello"), kind) for kind in kinds] == [True, True, True, False]


def test_one_users_messages_that_come_at_once_keep_their_order_and_wait_no_whole_second(agent, monkeypatch):
    sleep, waits = asyncio.sleep, []
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(seconds))
    sender = uuid.uuid4().hex

    class OverTheNetwork(CollectingOutputChannel):
        async def send_response(self, *_):
            await sleep(0)

    async def together():
        await asyncio.gather(*(agent.handle_text(wish, OverTheNetwork(), sender) for wish in WISHES))
        return await agent.tracker_store.retrieve(sender)

    said = [event.text for event in asyncio.run(together()).events if event.type_name == "user"]
    assert said == list(WISHES)
    assert max(waits) == POLL_SECONDS
