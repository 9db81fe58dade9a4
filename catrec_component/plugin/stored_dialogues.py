"""A bot's stored conversations, as dialogues to train on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from operator import itemgetter
from pathlib import Path
from typing import Any

from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.trackers import DialogueStateTracker

from catrec_component.conversation import Turn
from catrec_component.errors import CatRecError
from catrec_component.plugin.events import EventDicts
from catrec_component.plugin.history import EventDict, exchanges
from catrec_component.plugin.stored_events import senders
from catrec_component.recommender import Recommender
from catrec_component.result import Move


async def stored_dialogues(store: TrackerStore, model: Path, warn: Callable[[str], None]) -> list[dict[str, Any]]:
    """Those with a recommendation, the oldest first: training takes the order of a file for the order in time."""
    found = []
    for sender in await senders(store):
        tracker = await store.retrieve_full_tracker(sender)
        found += _of_tracker(tracker, warn) if tracker else []
    recommender = Recommender.load(model)
    return [
        {"turns": list(_with_verdicts(turns, recommender))}
        for _, turns in sorted(found, key=itemgetter(0))
        if any(turn.act == Move.RECOMMEND for turn in turns)
    ]


def _of_tracker(tracker: DialogueStateTracker, warn: Callable[[str], None]) -> list[tuple[float, tuple[Turn, ...]]]:
    try:
        return [(tracker.events[0].timestamp, turns) for turns in _conversations(EventDicts(tracker.events)) if turns]
    except (CatRecError, KeyError, TypeError, ValueError):
        warn(f"Left out the conversation {tracker.sender_id!r}: something else has written to its history slot.")
        return []


def _conversations(events: Iterable[EventDict]) -> Iterator[tuple[Turn, ...]]:
    """One for each time that the user began anew, across sessions."""
    turns: list[Turn] = []
    for exchange in exchanges(events):
        is_reset = exchange.system.act == Move.RESET
        if is_reset or exchange.after is None:
            yield tuple(turns)
            turns = []
        if not is_reset:
            turns += exchange.user, exchange.system
    yield tuple(turns)


def _with_verdicts(turns: tuple[Turn, ...], recommender: Recommender) -> Iterator[dict[str, Any]]:
    for end, turn in enumerate(turns, 1):
        data = replace(turn, seen=None).to_dict()  # training has no use for a watch history
        if turn.speaker == "user":
            verdicts = zip(("accepted", "declined"), recommender.verdicts(turns[:end]), strict=True)
            data |= {name: list(ids) for name, ids in verdicts if ids}
        yield data
