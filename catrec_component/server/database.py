"""The connection to the database of events, and how statements run on it."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from multiprocessing.util import Finalize
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection
from typing import Any

import sqlalchemy as sa
from rasa.core.tracker_store import SQLTrackerStore, create_engine_kwargs
from sqlalchemy.dialects import sqlite
from sqlalchemy.engine import URL, Connection
from sqlalchemy.sql import ClauseElement

from catrec_component.server.event_table import INDEXES, Row

Values = Mapping[str, Any]
Run = Callable[[ClauseElement, Values | list[Values]], list[Row]]  # a list of values runs the statement for each

_POSTGRESQL_LOCK = sa.text("SELECT pg_advisory_xact_lock(hashtext(:sender))")


def open_database(url: URL) -> "Database":
    """With its table. Rasa only logs a failure to make that, and starts without one."""
    database = SQLite(url) if url.get_backend_name() == "sqlite" else Database(url)
    with database.engine.begin() as connection:
        database.lock(connection, "")  # servers often start together
        SQLTrackerStore.Base.metadata.create_all(connection)
        for index in INDEXES.get(url.get_backend_name(), ()):
            index.create(connection, checkfirst=True)
    return database


class Database:
    def __init__(self, url: URL) -> None:
        """Rasa's own engine fails a turn after PostgreSQL restarts."""
        self.engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=True, **create_engine_kwargs(url))

    def rows(self, query: ClauseElement, values: Values) -> list[Row]:
        with self.engine.connect() as connection:
            return _run(connection, query, values)

    @contextmanager
    def writing(self, sender: str) -> Iterator[Run]:
        """A transaction. Until it ends, no other server adds to the conversation."""
        with self.engine.begin() as connection:
            self.lock(connection, sender)
            yield partial(_run, connection)

    def lock(self, connection: Connection, sender: str) -> None:
        if connection.dialect.name == "postgresql":
            connection.execute(_POSTGRESQL_LOCK, {"sender": sender})


class SQLite(Database):
    """SQLite answers several times as fast as SQLAlchemy can ask, so its statements go straight to the driver."""

    def __init__(self, url: URL) -> None:
        """Rasa's own engine opens the file anew for each query."""
        with suppress(OSError):  # the file of another user, or one that could not be made
            Path(str(url.database)).chmod(0o600)
        self.engine = sa.create_engine(url, hide_parameters=True, poolclass=sa.pool.SingletonThreadPool)
        sa.event.listen(self.engine, "connect", _use_write_ahead_log)
        # Closing the last connection moves the log into the file. Unlike `atexit`, this also runs in Sanic's workers.
        Finalize(self.engine, self.engine.pool.dispose, exitpriority=0)
        self._thread = threading.local()

    def rows(self, query: ClauseElement, values: Values) -> list[Row]:
        return _run_directly(self._connection(), query, values)

    @contextmanager
    def writing(self, sender: str) -> Iterator[Run]:
        with self._connection() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield partial(_run_directly, connection)

    def lock(self, connection: Connection, sender: str) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _connection(self) -> SQLiteConnection:
        """Each thread keeps its own, as borrowing it from the pool takes longer than a query."""
        if not hasattr(self._thread, "pooled"):
            self._thread.pooled = self.engine.raw_connection()
        return self._thread.pooled.connection


def _run(connection: Connection, statement: ClauseElement, values: Values | list[Values]) -> list[Row]:
    result = connection.execute(statement, values)
    return list(map(Row._make, result)) if statement.is_select else []


def _run_directly(connection: SQLiteConnection, statement: ClauseElement, values: Values | list[Values]) -> list[Row]:
    sql, constants = _for_sqlite(statement)
    if isinstance(values, list):
        return connection.executemany(sql, values).fetchall()
    return list(map(Row._make, connection.execute(sql, {**constants, **values})))


@lru_cache(maxsize=64)
def _for_sqlite(statement: ClauseElement) -> tuple[str, Values]:
    compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"))
    return str(compiled), {name: bound.value for bound, name in compiled.bind_names.items()}


def _use_write_ahead_log(connection: SQLiteConnection, _: object) -> None:
    """A commit is then one append that the operating system holds, so it outlives the process."""
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
