"""A bot's stored conversations, as dialogues to train on."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

from rasa.core.tracker_store import RedisTrackerStore, TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import read_endpoint_config

from catrec_component.conversation import Turn
from catrec_component.errors import CatRecError
from catrec_component.plugin.events import EventDicts
from catrec_component.plugin.history import EventDict, exchanges
from catrec_component.plugin.project import Project
from catrec_component.recommender import Recommender


async def stored_dialogues(project: Project, endpoints: Path, warn: Callable[[str], None]) -> list[dict[str, Any]]:
    """Those with a recommendation, the oldest first: training takes the order of a file for the order in time."""
    config = read_endpoint_config(str(endpoints), "tracker_store")
    if not config:
        raise CatRecError(f"{endpoints} names no tracker_store, so nothing was stored: give another --endpoints.")
    found = []
    try:
        store = TrackerStore.create(config, Domain.load(project.folder / "domain.yml"))
        prefix = store.key_prefix if isinstance(store, RedisTrackerStore) else ""  # it leaves this on its keys
        for key in await store.keys():
            tracker = await store.retrieve_full_tracker(key.removeprefix(prefix))
            found += _of_tracker(tracker, warn) if tracker else []
    except Exception as error:  # each store's driver has errors of its own
        cause = " ".join(str(error).split())
        raise CatRecError(f"Cannot read the tracker store ({cause}): see that {endpoints} is right.") from error
    recommender = Recommender.load(project.model)
    return [
        {"turns": list(_with_verdicts(turns, recommender))}
        for _, turns in sorted(found, key=itemgetter(0))
        if any(turn.act == "recommend" for turn in turns)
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
    seen = set()  # a new session holds a copy of every exchange
    for exchange in exchanges(events):
        if exchange.id in seen:
            continue
        seen.add(exchange.id)
        is_reset = exchange.system.act == "reset"
        if is_reset or exchange.after is None:
            yield tuple(turns)
            turns = []
        if not is_reset:
            turns += exchange.user, exchange.system
    yield tuple(turns)


def _with_verdicts(turns: tuple[Turn, ...], recommender: Recommender) -> Iterator[dict[str, Any]]:
    for end, turn in enumerate(turns, 1):
        data = turn.to_dict()
        if turn.speaker == "user":
            verdicts = zip(("accepted", "declined"), recommender.verdicts(turns[:end]), strict=True)
            data |= {name: list(ids) for name, ids in verdicts if ids}
        yield data
