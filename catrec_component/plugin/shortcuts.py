"""Spares each turn some work that Rasa 3.6 does for nothing. No reply, event or log line changes.

Rasa has no setting for any of it, so its functions are replaced; tests/plugin/test_shortcuts.py compares each with
Rasa's own.
"""

import logging
from abc import ABCMeta
from collections.abc import Awaitable, Callable
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Any, TypeVar

import rasa.core.actions.action as rasa_actions
import rasa.core.processor
from rasa.core.policies.policy import PolicyPrediction
from rasa.core.policies.rule_policy import RULES, RulePolicy
from rasa.core.processor import MessageProcessor
from rasa.engine.constants import PLACEHOLDER_TRACKER
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.plugin import plugin_manager
from rasa.shared.core.constants import ACTION_LISTEN_NAME, PREVIOUS_ACTION, USER
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.slots import Slot
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ACTION_NAME, INTENT
from rasa.shared.utils.common import all_subclasses
from rasa.utils.endpoints import EndpointConfig
from sanic.http import Http
from sanic.log import access_logger

from catrec_component.plugin.in_process import LocalAction
from catrec_component.plugin.names import PREFIX

T = TypeVar("T")
rasas_run, rasas_is_empty = DaskGraphRunner.run, Domain.is_empty
rasas_predict, rasas_default_actions = RulePolicy._predict, rasa_actions.default_actions
_defaults: list[tuple[EndpointConfig | None, list[rasa_actions.Action]]] = []  # the latest, with their endpoint


@cache
def install() -> None:
    DaskGraphRunner.run = _run  # type: ignore[method-assign, assignment]
    Domain.is_empty = _is_empty  # type: ignore[method-assign, assignment]
    RulePolicy._predict = _predict  # type: ignore[method-assign, assignment]
    rasa_actions.default_actions = _default_actions
    MessageProcessor._run_action = _with_quick_copies(MessageProcessor._run_action)  # type: ignore[method-assign]
    for kind in Event, *all_subclasses(Event):
        if type(kind) is ABCMeta:
            kind.__class__ = _EventClass
    Slot.__copy__ = _copy_attributes  # type: ignore[attr-defined]
    if not plugin_manager().hook.get_anonymization_pipeline():
        # The processor copies every event for its debug log, even when that is off. Only an anonymiser changes them.
        rasa.core.processor.copy = SimpleNamespace(deepcopy=lambda logged: logged)  # type: ignore[assignment]
    if not access_logger.isEnabledFor(logging.INFO):
        Http.log_response = lambda _: None  # type: ignore[method-assign, assignment]
    if not rasa.core.processor.logger.isEnabledFor(logging.DEBUG):
        MessageProcessor._log_slots = lambda *_: None  # type: ignore[method-assign]


def _run(
    runner: DaskGraphRunner, inputs: dict[str, Any] | None = None, targets: list[str] | None = None
) -> dict[str, Any]:
    """A prediction calls its few components in turn. Dask takes longer to plan that than most of them take to run."""
    if not (inputs and targets and PLACEHOLDER_TRACKER in inputs):
        return rasas_run(runner, inputs, targets)
    outputs = {name: (name, value) for name, value in inputs.items()}
    return dict(_output_of(runner, target, outputs) for target in targets)


def _output_of(runner: DaskGraphRunner, name: str, outputs: dict[str, Any]) -> Any:
    """As in Dask, a name that no node has stands for itself, and the node that needs it complains."""
    if name not in outputs and (node := runner._graph_schema.nodes.get(name)):
        needed = [_output_of(runner, one, outputs) for one in node.needs.values()]
        outputs[name] = runner._instantiated_nodes[name](*needed)
    return outputs.get(name, name)


def _predict(policy: RulePolicy, tracker: DialogueStateTracker, domain: Domain) -> tuple[PolicyPrediction, str | None]:
    """Rasa works out every state of the conversation twice, even for an intent of ours that no rule answers."""
    intent = tracker.latest_message and tracker.latest_message.intent_name
    is_listening = tracker.latest_action_name == ACTION_LISTEN_NAME and not tracker.active_loop_name
    is_ours = (
        intent and intent.startswith(PREFIX) and not isinstance(tracker, TrackerWithCachedStates)
    )  # as in training
    if is_listening and is_ours and _ruled_intents(policy).isdisjoint((intent, None)):
        return policy._rule_prediction(policy._default_predictions(domain), ""), None
    return rasas_predict(policy, tracker, domain)


@lru_cache(maxsize=4)
def _ruled_intents(policy: RulePolicy) -> frozenset[str | None]:
    """The intents that a rule may answer. None stands for a rule that asks for no intent."""
    last_states = (policy._rule_key_to_state(rule)[-1] for rule in policy.lookup[RULES])
    return frozenset(
        state.get(USER, {}).get(INTENT)
        for state in last_states
        if state.get(PREVIOUS_ACTION, {}).get(ACTION_NAME, ACTION_LISTEN_NAME) == ACTION_LISTEN_NAME
    )


def _default_actions(action_endpoint: EndpointConfig | None = None) -> list[rasa_actions.Action]:
    """Rasa makes all twelve anew whenever it looks an action up. They hold nothing but the endpoint."""
    if not _defaults or _defaults[0][0] is not action_endpoint:
        _defaults[:] = [(action_endpoint, rasas_default_actions(action_endpoint))]
    return list(_defaults[0][1])


def _with_quick_copies(run_action: Callable[..., Awaitable[bool]]) -> Any:
    """Rasa replays all events to give an action its own tracker. Ours and `action_listen` only need the same state."""

    async def quickly(
        self: MessageProcessor, action: Any, tracker: DialogueStateTracker, *args: Any, **kwargs: Any
    ) -> bool:
        if type(action) in (LocalAction, rasa_actions.ActionListen):
            tracker.copy = partial(_copy_once, tracker)  # type: ignore[method-assign]
        return await run_action(self, action, tracker, *args, **kwargs)

    return quickly


def _copy_once(tracker: DialogueStateTracker) -> DialogueStateTracker:
    del tracker.copy
    twin = _copy_attributes(tracker)
    twin.events, twin.slots = (
        tracker.events.copy(),
        {name: _copy_attributes(one) for name, one in tracker.slots.items()},
    )
    return twin


class _EventClass(ABCMeta):
    """A turn asks hundreds of times whether an event is of some class, and abstract classes are slow to say no."""

    __instancecheck__ = type.__instancecheck__


def _copy_attributes(original: T) -> T:
    """A turn makes about five trackers, each with copies of all slots. Python's general way to copy is slow."""
    copy = object.__new__(type(original))
    copy.__dict__ = original.__dict__.copy()
    return copy


def _is_empty(domain: Domain) -> bool:
    """Rasa asks this of every message, and builds an empty domain each time to compare with."""
    return not domain.user_actions and rasas_is_empty(domain)
