"""Rasa's SQL tracker store, with the same table, that reads only the rows it has not yet seen."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache
from rasa.core.tracker_store import SQLTrackerStore, create_engine_kwargs
from rasa.shared.core.events import Event, SessionStarted
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy.engine import URL, Engine, Row

from catrec_component.plugin.events import event_from

CACHE_BYTES = 8_000_000  # of stored JSON; the parsed events take about five times as much

_EVENTS = SQLTrackerStore.SQLEvent.__table__
_OF_SENDER = _EVENTS.c.sender_id == sa.bindparam("sender")
_ROWS_FROM = (
    sa.select(_EVENTS.c.id, _EVENTS.c.data)
    .where(_OF_SENDER, _EVENTS.c.id >= sa.bindparam("first"))
    .order_by(_EVENTS.c.id)
)
_SESSION_START = sa.select(sa.func.max(_EVENTS.c.id)).where(_OF_SENDER, _EVENTS.c.type_name == SessionStarted.type_name)
_INSERT = _EVENTS.insert()


@dataclass(frozen=True)
class _Session:
    """The events of a conversation's latest session, up to the row `last`."""

    events: tuple[Event, ...] = ()
    size: int = 0
    last: Row | None = None

    def extended(self, rows: Sequence[Row]) -> "_Session":
        events, size = list(self.events), self.size
        for row in rows:
            event = event_from(json.loads(row.data))
            if isinstance(event, SessionStarted):
                events, size = [], 0
            events.append(event)
            size += len(row.data)
        return _Session(tuple(events), size, rows[-1] if rows else self.last)


class _Tracker(DialogueStateTracker):
    stored = 0  # how many of its events, from the first on, are in the table


class ConversationStore(SQLTrackerStore):
    """Takes the settings of Rasa's `type: SQL`. Every turn asks the database, so servers can share one."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.engine.dispose()
        self.engine: Engine = _pooled_engine(self.engine.url)
        self.Base.metadata.create_all(self.engine)  # Rasa only logs a failure of this, and starts without a table
        self.sessionmaker.configure(bind=self.engine)
        self._sessions: LRUCache = LRUCache(CACHE_BYTES, getsizeof=lambda session: min(session.size, CACHE_BYTES))

    def init_tracker(self, sender_id: str) -> _Tracker:
        return _Tracker(sender_id, self.domain.slots)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        return self._replayed(sender_id, self._session(sender_id).events)

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        with self.engine.connect() as connection:
            rows = connection.execute(_ROWS_FROM, {"sender": conversation_id, "first": 0}).all()
        return self._replayed(conversation_id, [event_from(json.loads(row.data)) for row in rows])

    async def save(self, tracker: DialogueStateTracker) -> None:
        sender = tracker.sender_id
        stored = tracker.stored if isinstance(tracker, _Tracker) else len(self._session(sender).events)
        new = list(islice(tracker.events, stored, None))
        if not new:
            return
        with self.engine.begin() as connection:
            connection.execute(_INSERT, [_row(sender, event) for event in new])
        if isinstance(tracker, _Tracker):
            tracker.stored += len(new)
        if self.event_broker:
            await self._stream_new_events(self.event_broker, new, sender)

    def _replayed(self, sender: str, events: Sequence[Event]) -> _Tracker | None:
        tracker = self.init_tracker(sender)
        for event in events:
            tracker.update(event)
        tracker.stored = len(events)
        return tracker if events else None

    def _session(self, sender: str) -> _Session:
        with self.engine.connect() as connection:

            def rows_from(first: int) -> list[Row]:
                return connection.execute(_ROWS_FROM, {"sender": sender, "first": first}).all()

            known = self._sessions.pop(sender, None)
            # The last known row is read again: where it is gone, the conversation was deleted behind our back.
            if known and (rows := rows_from(known.last.id))[:1] == [known.last]:
                session = known.extended(rows[1:])
            else:
                session = _Session().extended(rows_from(connection.scalar(_SESSION_START, {"sender": sender}) or 0))
        if session.events:
            self._sessions[sender] = session
        return session


def _row(sender: str, event: Event) -> dict[str, Any]:
    data = event.as_dict()
    return {
        "sender_id": sender,
        "type_name": event.type_name,
        "timestamp": event.timestamp,
        "intent_name": data.get("parse_data", {}).get("intent", {}).get("name"),
        "action_name": data.get("name"),
        "data": json.dumps(data),
    }


def _pooled_engine(url: URL) -> Engine:
    """Rasa's own engine opens an SQLite file anew for each query, and fails a turn after PostgreSQL restarts."""
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True, **create_engine_kwargs(url))
    with suppress(OSError):  # the file of another user, or one that could not be made
        Path(str(url.database)).chmod(0o600)
    engine = sa.create_engine(url, hide_parameters=True, poolclass=sa.pool.SingletonThreadPool)
    sa.event.listen(engine, "connect", _use_write_ahead_log)
    return engine


def _use_write_ahead_log(connection: Connection, _: object) -> None:
    """A commit is then one append that the operating system holds, so it outlives the process."""
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
