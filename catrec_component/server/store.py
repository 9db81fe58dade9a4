"""Rasa's SQL tracker store, with the same table. It keeps every event, and hands Rasa a short tracker."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from typing import Any

import ujson
from cachetools import LRUCache
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import Event, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy.engine import Engine

from catrec_component.plugin.events import event_from
from catrec_component.server import event_table as table
from catrec_component.server.database import Run, open_database
from catrec_component.server.event_table import Row
from catrec_component.server.short_tracker import shortened, takes_back_earlier_turns

CACHE_BYTES = 8_000_000  # of stored JSON; the parsed events take about five times as much

_can_retry = ContextVar("can_retry", default=False)


class StaleTracker(Exception):
    """The conversation has changed since this turn read it. Nothing was stored."""


@contextmanager
def refusing_stale_trackers() -> Iterator[None]:
    """For a caller that has sent no reply yet, and can take the turn again. Any other's turn is stored regardless."""
    token = _can_retry.set(True)
    try:
        yield
    finally:
        _can_retry.reset(token)


@dataclass(frozen=True)
class _Session:
    """What Rasa needs of a conversation's latest session, up to the row `last`."""

    events: tuple[Event, ...] = ()
    sizes: tuple[int, ...] = ()  # of each event's JSON
    last: Row | None = None

    def with_rows(self, rows: Sequence[Row]) -> "_Session | None":
        return self.with_events(_events(rows), [len(row.data) for row in rows], rows[-1]) if rows else self

    def with_events(self, new: Sequence[Event], sizes: Sequence[int], last: Row) -> "_Session | None":
        """None where the new events bring back turns that this session has left out."""
        if self.last and takes_back_earlier_turns(new):
            return None
        events = [*self.events, *new]
        size_of = dict(zip(map(id, events), [*self.sizes, *sizes], strict=True))
        start = max((place for place, event in enumerate(events) if isinstance(event, SessionStarted)), default=0)
        events = shortened(events[start:])
        return _Session(tuple(events), tuple(size_of[id(event)] for event in events), last)


class _Tracker(DialogueStateTracker):
    stored = 0  # how many of its events, from the first on, are in the table
    last: Row | None = None  # the conversation's last row when the tracker was read or saved


class ConversationStore(SQLTrackerStore):
    """Takes the settings of Rasa's `type: SQL`. Every turn asks the database, so servers can share one."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.engine.dispose()
        self._database = open_database(self.engine.url)
        self.engine: Engine = self._database.engine
        self.sessionmaker.configure(bind=self.engine)
        self._sessions: LRUCache = LRUCache(CACHE_BYTES, getsizeof=lambda one: min(sum(one.sizes), CACHE_BYTES))

    def init_tracker(self, sender_id: str) -> _Tracker:
        return _Tracker(sender_id, self.domain.slots)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        session = self._caught_up(sender_id) or self._read_session(sender_id)
        self._remember(sender_id, session)
        return self._replayed(sender_id, session.events, session.last) if session and session.last else None

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        rows = self._rows(table.ROWS_FROM, conversation_id, first=0)
        return self._replayed(conversation_id, _events(rows), rows[-1]) if rows else None

    async def save(self, tracker: DialogueStateTracker) -> None:
        sender = tracker.sender_id
        stored, last = (tracker.stored, tracker.last) if isinstance(tracker, _Tracker) else self._overlap(tracker)
        new = list(islice(tracker.events, stored, None))
        if not new:
            return
        rows = [table.row_of(sender, event) for event in new]
        with self._database.writing(sender) as run:
            before = next(iter(run(table.LAST_ROW, {"sender": sender})), None)
            if _can_retry.get() and (before != last or _has_the_message(run, sender, new)):
                raise StaleTracker
            run(table.INSERT, [*rows])
            (last,) = run(table.LAST_ROW, {"sender": sender})
        known = self._sessions.get(sender, _Session())
        if known.last == before:  # the next turn then need not read these events back
            self._remember(sender, known.with_events(new, [len(row["data"]) for row in rows], last))
        if isinstance(tracker, _Tracker):
            tracker.stored, tracker.last = len(tracker.events), last
        if self.event_broker:
            await self._stream_new_events(self.event_broker, new, sender)

    def latest(self, sender: str, names: Collection[str], count: int | None) -> list[Event]:
        return _events(reversed(self._rows(table.named_rows_backwards(tuple(names), count), sender)))

    def from_message(self, sender: str, message_id: str) -> Iterator[Event]:
        first = min((row.id for row in self._rows(table.MESSAGE_ROWS, sender, message=message_id)), default=None)
        while first is not None and (rows := self._rows(table.FEW_ROWS_FROM, sender, first=first)):
            yield from _events(rows)
            first = rows[-1].id + 1 if len(rows) == table.FEW else None

    def _overlap(self, tracker: DialogueStateTracker) -> tuple[int, Row | None]:
        """`stored` and `last` for a tracker that Rasa made: a new conversation's, or one sent to the HTTP API."""
        for row in self._rows(table.LAST_ROW, tracker.sender_id):
            (last,) = _events([row])
            for count, event in reversed(list(enumerate(tracker.events, 1))):
                if (event.timestamp, event.type_name) == (last.timestamp, last.type_name):
                    return count, row
        return 0, None

    def _rows(self, query: Any, sender: str, **values: Any) -> list[Row]:
        return self._database.rows(query, {"sender": sender, **values})

    def _replayed(self, sender: str, events: Sequence[Event], last: Row) -> _Tracker:
        tracker = self.init_tracker(sender)
        for event in events:
            tracker.update(event)
        tracker.stored, tracker.last = len(events), last
        return tracker

    def _remember(self, sender: str, session: _Session | None) -> None:
        if session and session.last:
            self._sessions[sender] = session

    def _caught_up(self, sender: str) -> _Session | None:
        """The cached session with the rows that have come since, where that gives the right result."""
        known = self._sessions.pop(sender, None)
        if not known:
            return None
        rows = self._rows(table.ROWS_FROM, sender, first=known.last.id)
        was_erased = rows[:1] != [known.last]
        return None if was_erased else known.with_rows(rows[1:])

    def _read_session(self, sender: str) -> _Session | None:
        start = self._rows(table.SESSION_START, sender)
        return _Session().with_rows(self._rows(table.ROWS_FROM, sender, first=start[0].id if start else 0))


def _has_the_message(run: Run, sender: str, new: list[Event]) -> bool:
    """Another server may have stored this very message just before the tracker was read."""
    message = next((event.message_id for event in new if isinstance(event, UserUttered)), None)
    return bool(run(table.MESSAGE_ROWS, {"sender": sender, "message": message}))


def _events(rows: Iterable[Row]) -> list[Event]:
    return [event_from(ujson.loads(row.data)) for row in rows]
