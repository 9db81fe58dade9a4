"""What an owner does with the tracker store outside the server: open it, back it up, erase conversations."""

import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from rasa.core.tracker_store import InMemoryTrackerStore, RedisTrackerStore, SQLTrackerStore, TrackerStore
from rasa.shared.core.domain import Domain
from rasa.utils.endpoints import EndpointConfig, read_endpoint_config

from catrec_component.catalog.writing import written_whole
from catrec_component.errors import CatRecError
from catrec_component.plugin.stored_events import senders
from catrec_component.server.event_table import EVENTS
from catrec_component.server.store import ConversationStore

DEFAULT_STORE = EndpointConfig(type=f"{ConversationStore.__module__}.ConversationStore", db="conversations.db")


@contextmanager
def opened_store(endpoints: Path) -> Iterator[TrackerStore]:
    """The store that `catrec serve` would use in the working folder. Any failure of it becomes one line."""
    try:
        config = read_endpoint_config(str(endpoints), "tracker_store") or DEFAULT_STORE
        store = TrackerStore.create(config, Domain.load("domain.yml"))
        if isinstance(store, InMemoryTrackerStore):
            raise CatRecError(f"{endpoints} names no tracker store that lasts: give another --endpoints.")
        yield store
    except CatRecError:
        raise
    except Exception as error:  # each store's driver has errors of its own
        cause = " ".join(str(error).split())
        raise CatRecError(f"The tracker store failed ({cause}): see that it runs and {endpoints} is right.") from error


def sqlite_file(store: TrackerStore) -> Path | None:
    if isinstance(store, SQLTrackerStore) and store.engine.dialect.name == "sqlite":
        return Path(str(store.engine.url.database)).resolve()
    return None


def check_is_not_the_store(path: Path, store: TrackerStore) -> None:
    database = sqlite_file(store)
    parts = [Path(f"{database}{ending}") for ending in ("", "-wal", "-shm", "-journal")] if database else []
    if any(path.resolve() == part or (path.exists() and part.exists() and path.samefile(part)) for part in parts):
        raise CatRecError(f"{path} is the bot's own store of conversations: name another file.")


async def back_up(store: TrackerStore, out: Path) -> int:
    """Copy the store as it is at one moment, even while servers write to it. Gives the number of conversations."""
    database = sqlite_file(store)
    if not database:
        raise CatRecError("Only an SQLite store is backed up this way: use your database's own tool, such as pg_dump.")
    check_is_not_the_store(out, store)
    if not await senders(store):
        raise CatRecError(f"{database} holds no conversation: run this in the folder of the bot that you mean.")
    with written_whole(out, private=True) as path, closing(sqlite3.connect(database)) as source:
        source.execute("VACUUM INTO ?", (str(path),))
        with closing(sqlite3.connect(path)) as copy:
            return copy.execute("SELECT count(DISTINCT sender_id) FROM events").fetchone()[0]


async def erase(store: TrackerStore, named: Collection[str], idle_seconds: float | None) -> int:
    """Erase the named conversations, or those that have been silent for so long. Gives their number."""
    if unknown := set(named).difference(await senders(store)):
        raise CatRecError(f"There is no conversation of {min(unknown)!r}, so nothing was erased: check the sender.")
    before = None if idle_seconds is None else time.time() - idle_seconds
    if isinstance(store, SQLTrackerStore):
        return _erase_rows(store.engine, named, before)
    if isinstance(store, RedisTrackerStore):
        return await _erase_keys(store, named, before)
    raise CatRecError("Only SQL and Redis stores are erased this way: use your database's own tool.")


def _erase_rows(engine: sa.engine.Engine, named: Collection[str], before: float | None) -> int:
    chosen = sa.select(EVENTS.c.sender_id).group_by(EVENTS.c.sender_id)
    if before is None:
        chosen = chosen.where(EVENTS.c.sender_id.in_(named))
    else:
        chosen = chosen.having(sa.func.max(EVENTS.c.timestamp) < before)
    with engine.begin() as connection:
        count = len(connection.execute(chosen).all())
        connection.execute(EVENTS.delete().where(EVENTS.c.sender_id.in_(chosen)))
    # Deleted rows stay readable in a database's files until those are written anew.
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("VACUUM (FULL, ANALYZE) events")
        elif engine.dialect.name == "sqlite":
            connection.exec_driver_sql("VACUUM")
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise CatRecError(
                    "The conversations are deleted, but a program that is reading the store keeps their text in its "
                    "log: close that program, and run `catrec erase --older-than 99999`."
                )
    return count


async def _erase_keys(store: RedisTrackerStore, named: Collection[str], before: float | None) -> int:
    count = 0
    for sender in named or await senders(store):
        with store.red.pipeline() as deletion:
            deletion.watch(store.key_prefix + sender)  # if a turn comes in meanwhile, the deletion fails
            tracker = await store.retrieve_full_tracker(sender)
            if before is None or not tracker or all(event.timestamp < before for event in tracker.events):
                deletion.multi()
                count += deletion.delete(store.key_prefix + sender).execute()[0]
    _rewrite_files(store)
    return count


def _rewrite_files(store: RedisTrackerStore) -> None:
    """Redis's log of commands and its snapshot still hold what was deleted."""

    def finished() -> dict:
        busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
        while any(map((state := store.red.info("persistence")).get, busy)):
            time.sleep(0.05)
        return state

    if finished()["aof_enabled"]:
        store.red.bgrewriteaof()
        finished()
    if store.red.config_get("save")["save"]:
        store.red.bgsave()
        finished()
