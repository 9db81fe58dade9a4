"""Rasa's table of events: our indexes and queries on it."""

from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa
import ujson
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import Event, SessionStarted, UserUttered
from sqlalchemy.sql import Select

EVENTS = SQLTrackerStore.SQLEvent.__table__.to_metadata(sa.MetaData())  # a copy, so that the indexes are only ours
FEW = 16  # rows; a turn usually has fewer
_LONGEST_NAME = 255

_OF_SENDER = EVENTS.c.sender_id == sa.bindparam("sender")
_IS_MESSAGE = sa.text(f"type_name = '{UserUttered.type_name}'")  # written out, or the partial index is not used
_ROWS = sa.select(EVENTS.c.id, EVENTS.c.data).where(_OF_SENDER)

ROWS_FROM = _ROWS.where(EVENTS.c.id >= sa.bindparam("first")).order_by(EVENTS.c.id)
FEW_ROWS_FROM = ROWS_FROM.limit(FEW)
LAST_ROW = _ROWS.order_by(EVENTS.c.id.desc()).limit(1)
SESSION_START = LAST_ROW.where(EVENTS.c.type_name == SessionStarted.type_name)
MESSAGE_ROWS = _ROWS.where(_IS_MESSAGE, EVENTS.c.action_name == sa.bindparam("message"))
INSERT = EVENTS.insert().values({one.name: sa.bindparam(one.name) for one in EVENTS.c if not one.primary_key})

_BY_MESSAGE_ID = sa.Index(
    "catrec_messages", EVENTS.c.sender_id, EVENTS.c.action_name, sqlite_where=_IS_MESSAGE, postgresql_where=_IS_MESSAGE
)
_IN_ORDER = sa.Index("catrec_order", EVENTS.c.sender_id, EVENTS.c.id)  # SQLite's index on the sender is so already
INDEXES = {"sqlite": [_BY_MESSAGE_ID], "postgresql": [_BY_MESSAGE_ID, _IN_ORDER]}


class Row(NamedTuple):
    id: int
    data: str


@cache
def named_rows_backwards(names: tuple[str, ...], count: int | None) -> Select:
    is_named = (column == name for name in names for column in (EVENTS.c.type_name, EVENTS.c.action_name))
    return _ROWS.where(sa.or_(*is_named)).order_by(EVENTS.c.id.desc()).limit(count)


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
        "data": ujson.dumps(data, escape_forward_slashes=False),
    }
