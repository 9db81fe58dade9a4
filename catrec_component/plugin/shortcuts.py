"""Spares each turn some work that Rasa 3.6 does for nothing. No reply, event or log line changes.

Rasa has no setting for any of it, so its functions are replaced; tests/plugin/test_shortcuts.py compares each with
Rasa's own.
"""

import logging
from functools import cache
from types import SimpleNamespace
from typing import Any

import rasa.core.processor
from rasa.engine.constants import PLACEHOLDER_TRACKER
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.plugin import plugin_manager
from rasa.shared.core.domain import Domain

rasas_run, rasas_is_empty = DaskGraphRunner.run, Domain.is_empty


@cache
def install() -> None:
    DaskGraphRunner.run = _run  # type: ignore[method-assign, assignment]
    Domain.is_empty = _is_empty  # type: ignore[method-assign, assignment]
    if not plugin_manager().hook.get_anonymization_pipeline():
        # The processor copies every event for its debug log, even when that is off. Only an anonymiser changes them.
        rasa.core.processor.copy = SimpleNamespace(deepcopy=lambda logged: logged)  # type: ignore[assignment]
    if not rasa.core.processor.logger.isEnabledFor(logging.DEBUG):
        rasa.core.processor.MessageProcessor._log_slots = lambda *_: None  # type: ignore[method-assign]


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


def _is_empty(domain: Domain) -> bool:
    """Rasa asks this of every message, and builds an empty domain each time to compare with."""
    return not domain.user_actions and rasas_is_empty(domain)
