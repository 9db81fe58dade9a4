"""Whatever is said, Rasa must make of the short tracker what it makes of the whole session."""

import asyncio
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.shared.core import events as ev
from rasa.shared.core.domain import Domain

from catrec_component.server.store import ConversationStore

ANY = {"type": "any", "mappings": [{"type": "custom"}]}
DOMAIN = Domain.from_dict(
    {
        "intents": ["ours", "rule", "story"],
        "slots": {"catrec_history": {**ANY}, "catrec_taste": {**ANY}, "seat": {**ANY}},
    }
)
NUMBERS = count()


def turn(kind):
    """The events as Rasa logs them."""
    number, hidden, listen = next(NUMBERS), {"hide_rule_turn": True}, "action_listen"
    said = ev.UserUttered(str(number), {"name": kind})
    ours = [ev.ActionExecuted("action_catrec_recommend", **hidden), ev.SlotSet("catrec_history", number)]
    followed = [ev.FollowupAction(listen), ev.ActionExecuted(listen)]
    taken_back = [ev.UserUtteranceReverted(), ev.ActionExecuted(listen)]
    return {
        "ours": [said, *ours, *followed],
        "taste": [said, ev.SlotSet("catrec_taste", number), *ours, *followed],
        "seat": [said, ev.SlotSet("seat", number), *ours, *followed],
        "rule": [said, ev.ActionExecuted("utter_greet", **hidden), ev.ActionExecuted(listen, **hidden)],
        "story": [said, ev.ActionExecuted("utter_ask"), ev.BotUttered("?"), ev.ActionExecuted(listen)],
        "fallback": [said, ev.ActionExecuted("action_default_fallback"), *taken_back],
        "back": [said, ev.ActionExecuted("action_back"), ev.UserUtteranceReverted(), *taken_back],
        "session": [ev.SessionStarted(), ev.ActionExecuted(listen)],
    }[kind]


def seen_by_rasa(tracker):
    for_stories = tracker.past_states(DOMAIN, ignore_rule_only_turns=True)
    return tracker.current_state(), for_stories, tracker.past_states(DOMAIN)[-4:]


KINDS = ["ours"] * 4 + ["taste", "seat", "rule", "story", "fallback", "back", "back", "session"]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(KINDS), min_size=15, max_size=30), st.integers(0, 6))
def test_slots_stories_and_rules_see_no_difference(tmp_path_factory, kinds, backs):
    database = str(tmp_path_factory.getbasetemp() / "short.db")
    store, sender = ConversationStore(DOMAIN, db=database), str(next(NUMBERS))
    whole = store.init_tracker(sender)
    for kind in ["session", *kinds, *["back"] * backs]:
        short = asyncio.run(store.get_or_create_tracker(sender, append_action_listen=False))
        for event in turn(kind):
            short.update(event)
            whole.update(event)
        assert seen_by_rasa(short) == seen_by_rasa(whole)
        asyncio.run(store.save(short))
    assert seen_by_rasa(asyncio.run(ConversationStore(DOMAIN, db=database).retrieve(sender))) == seen_by_rasa(whole)
