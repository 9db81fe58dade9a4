"""The policy: it publishes the user's taste and chooses among the plugin's actions."""

import json
import logging
from dataclasses import replace
from heapq import nlargest
from itertools import pairwise
from typing import Any

from rasa.core.constants import MEMOIZATION_POLICY_PRIORITY, POLICY_PRIORITY
from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, SlotSet
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from catrec_component.plugin import (
    connectors,
    in_process,
    locks,
    names,
    reading_ahead,
    sessions,
    shortcuts,
    story_tests,
    weights,
)
from catrec_component.plugin.dialogue import Dialogue
from catrec_component.plugin.domain import check_domain
from catrec_component.plugin.events import EventDicts
from catrec_component.plugin.reader import CatRecReader, as_config_error
from catrec_component.recommender import Recommender
from catrec_component.result import Taste

MAX_CATEGORIES = 24  # in the taste slot, which is stored anew in most turns
_CONTINUED = "continued.json"

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class CatRecPolicy(Policy):
    _recommender: Recommender
    _setup: dict[str, Any]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # What the bot's owner wrote, in rules and stories, comes before us; what TED guesses comes after.
        return {POLICY_PRIORITY: MEMOIZATION_POLICY_PRIORITY - 0.5}

    def train(self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any) -> Resource:
        with as_config_error():
            check_domain(domain)
        with self._model_storage.write_to(self._resource) as folder:
            (folder / _CONTINUED).write_text(json.dumps(_continued_actions(training_trackers)))
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "CatRecPolicy":
        policy = cls(config, model_storage, resource, execution_context)
        if execution_context.is_finetuning:
            return policy
        with as_config_error():
            policy._recommender = _readers_recommender(model_storage, execution_context)
        with model_storage.read_from(resource) as folder:
            continued = json.loads((folder / _CONTINUED).read_bytes())
        policy._setup = {"model": policy._recommender.fingerprint, "continued": continued}
        in_process.install()
        sessions.install()
        locks.install()
        shortcuts.install()
        reading_ahead.install()
        connectors.install()
        story_tests.skip_rasas_own()
        return policy

    def predict_action_probabilities(
        self, tracker: DialogueStateTracker, domain: Domain, *args: Any, **kwargs: Any
    ) -> PolicyPrediction:
        changes = {names.SETUP_SLOT: self._setup}
        action = None
        last = None if tracker.active_loop_name else tracker.latest_action_name  # a form is never interrupted
        if last == ACTION_LISTEN_NAME and _is_ours(tracker):
            action, changes[names.TASTE_SLOT] = self._plan(tracker)
        elif last in names.ACTIONS:
            action = ACTION_LISTEN_NAME
        # Not `optional_events`: the slots must also be set when one of the bot's rules takes the turn.
        events: list[Event] = [SlotSet(key, value) for key, value in changes.items() if value != tracker.get_slot(key)]
        scores = confidence_scores_for(action, 1.0, domain) if action else self._default_predictions(domain)
        prediction = self._prediction(scores, events)
        prediction.hide_rule_turn = True  # the bot's own stories go on as if our turns had not happened
        return prediction

    def _plan(self, tracker: DialogueStateTracker) -> tuple[str, Any]:
        """The action, and the taste slot's value."""
        try:
            slots, events = tracker.current_slot_values(), EventDicts(tracker.events)
            dialogue = Dialogue.read(slots, events, self._recommender.catalog)
            plan = self._recommender.plan(dialogue.turns)
        except Exception:
            logger.exception("CatRec could not plan a turn of '%s'.", tracker.sender_id)
            return names.CHAT_ACTION, tracker.get_slot(names.TASTE_SLOT)  # which answers or apologises
        return names.ACTION_OF_MOVE.get(dialogue.named_move or plan.move, names.CHAT_ACTION), _published(plan.taste)


def _published(taste: Taste) -> dict[str, Any]:
    shares = taste.preferences
    if len(shares) <= MAX_CATEGORIES:
        return taste.to_dict()
    kept = set(nlargest(MAX_CATEGORIES, shares, key=shares.__getitem__))
    return replace(taste, preferences={name: share for name, share in shares.items() if name in kept}).to_dict()


def _is_ours(tracker: DialogueStateTracker) -> bool:
    return bool(tracker.latest_message and (tracker.latest_message.intent_name or "").startswith(names.PREFIX))


def _readers_recommender(storage: ModelStorage, context: ExecutionContext) -> Recommender:
    """The weights are in the archive once. One from `rasa train core` has no reader, and gets the project's."""
    for node in context.graph_schema.nodes.values():
        if issubclass(node.uses, CatRecReader):
            with storage.read_from(node.resource) as folder:
                return weights.unpack(folder)
    return weights.recommender_for(None)


def _continued_actions(trackers: list[TrackerWithCachedStates]) -> list[str]:
    """Those of our actions after which a story or rule does something else than listen."""
    continued = set()
    for tracker in trackers:
        actions = [event.action_name for event in tracker.events if isinstance(event, ActionExecuted)]
        continued |= {first for first, then in pairwise(actions) if then != ACTION_LISTEN_NAME}
    return [action for action in names.ACTIONS if action in continued]
