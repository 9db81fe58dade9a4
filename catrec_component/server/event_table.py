"""Rasa's table of events: our indexes and queries on it, and the connection to its database."""

import json
from contextlib import suppress
from multiprocessing.util import Finalize
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection
from typing import Any

import sqlalchemy as sa
from rasa.core.tracker_store import SQLTrackerStore, create_engine_kwargs
from rasa.shared.core.events import Event, SessionStarted, UserUttered
from sqlalchemy.engine import URL, Connection, Engine

EVENTS = SQLTrackerStore.SQLEvent.__table__.to_metadata(sa.MetaData())  # a copy, so that the indexes are only ours
_LONGEST_NAME = 255

_OF_SENDER = EVENTS.c.sender_id == sa.bindparam("sender")
_IS_MESSAGE = sa.text(f"type_name = '{UserUttered.type_name}'")  # written out, or the partial index is not used
_NAMES = sa.bindparam("names", expanding=True)
_ROWS = sa.select(EVENTS.c.id, EVENTS.c.data).where(_OF_SENDER)

ROWS_FROM = _ROWS.where(EVENTS.c.id >= sa.bindparam("first")).order_by(EVENTS.c.id)
LAST_ROW = _ROWS.order_by(EVENTS.c.id.desc()).limit(1)
NAMED_ROWS_BACKWARDS = _ROWS.where(EVENTS.c.type_name.in_(_NAMES) | EVENTS.c.action_name.in_(_NAMES)).order_by(
    EVENTS.c.id.desc()
)
SESSION_START = LAST_ROW.where(EVENTS.c.type_name == SessionStarted.type_name)
MESSAGE_ROWS = sa.select(EVENTS.c.id).where(_OF_SENDER, _IS_MESSAGE, EVENTS.c.action_name == sa.bindparam("message"))
INSERT = EVENTS.insert()

_BY_MESSAGE_ID = sa.Index(
    "catrec_messages", EVENTS.c.sender_id, EVENTS.c.action_name, sqlite_where=_IS_MESSAGE, postgresql_where=_IS_MESSAGE
)
_IN_ORDER = sa.Index("catrec_order", EVENTS.c.sender_id, EVENTS.c.id)  # SQLite's index on the sender is so already
_INDEXES = {"sqlite": [_BY_MESSAGE_ID], "postgresql": [_BY_MESSAGE_ID, _IN_ORDER]}
_WRITE_LOCKS = {
    "sqlite": sa.text("BEGIN IMMEDIATE"),
    "postgresql": sa.text("SELECT pg_advisory_xact_lock(hashtext(:sender))"),
}


def row_of(sender: str, event: Event) -> dict[str, Any]:
    """As Rasa writes it. It puts an event's name under `action_name`, and we put a message's id there too."""
    data = event.as_dict()
    name = event.message_id if isinstance(event, UserUttered) else data.get("name")
    return {
        "sender_id": sender,
        "type_name": event.type_name,
        "timestamp": event.timestamp,
        "intent_name": data.get("parse_data", {}).get("intent", {}).get("name"),
        "action_name": name and str(name)[:_LONGEST_NAME],
        "data": json.dumps(data),
    }


def lock_for_writing(connection: Connection, sender: str) -> None:
    """Until this transaction ends, no other server adds to the conversation."""
    if connection.dialect.name in _WRITE_LOCKS:
        connection.execute(_WRITE_LOCKS[connection.dialect.name], {"sender": sender})


def create_table(engine: Engine) -> None:
    """Rasa only logs a failure to make the table, and starts without one."""
    with engine.begin() as connection:
        lock_for_writing(connection, "")  # servers often start together
        SQLTrackerStore.Base.metadata.create_all(connection)
        for index in _INDEXES.get(engine.dialect.name, ()):
            index.create(connection, checkfirst=True)


def pooled_engine(url: URL) -> Engine:
    """Rasa's own engine opens an SQLite file anew for each query, and fails a turn after PostgreSQL restarts."""
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True, **create_engine_kwargs(url))
    with suppress(OSError):  # the file of another user, or one that could not be made
        Path(str(url.database)).chmod(0o600)
    engine = sa.create_engine(url, hide_parameters=True, poolclass=sa.pool.SingletonThreadPool)
    sa.event.listen(engine, "connect", _use_write_ahead_log)
    # Closing the last connection moves the log into the file. Unlike `atexit`, this also runs in Sanic's workers.
    Finalize(engine, engine.pool.dispose, exitpriority=0)
    return engine


def _use_write_ahead_log(connection: SQLiteConnection, _: object) -> None:
    """A commit is then one append that the operating system holds, so it outlives the process."""
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
