"""The health check. It says "ok" only if a turn could be taken and stored now."""

import logging
from http import HTTPStatus
from secrets import token_hex

from rasa.core.agent import Agent
from rasa.core.lock_store import RedisLockStore
from rasa.core.tracker_store import RedisTrackerStore, SQLTrackerStore
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse

from catrec_component.plugin.stored_events import unwrapped
from catrec_component.server.event_table import EVENTS

_PROBE = "catrec-health"
_PROBE_ROW = -1  # no event has this id, so the check uses none up
_PROBE_BYTES = 32_000  # more than a turn usually writes

logger = logging.getLogger(__name__)


async def health(request: Request) -> HTTPResponse:
    agent = request.app.ctx.agent
    if not agent.is_ready():
        return response.json({"status": "no model"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    try:
        await _try_stores(agent)
    except Exception as error:  # each store's driver has errors of its own
        logger.error("A store is away or full: %s", " ".join(str(error).split()))
        return response.json({"status": "a store is away or full"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return response.json({"status": "ok"})


async def _try_stores(agent: Agent) -> None:
    """A full store can still be read, so the check writes. It leaves nothing behind."""
    store = unwrapped(agent.tracker_store)
    if isinstance(store, SQLTrackerStore):
        row = {"id": _PROBE_ROW, "sender_id": _PROBE, "type_name": _PROBE, "data": token_hex(_PROBE_BYTES // 2)}
        with store.engine.begin() as connection:
            connection.execute(EVENTS.insert(), row)
            connection.execute(EVENTS.delete().where(EVENTS.c.id == _PROBE_ROW))
    else:
        await store.retrieve(_PROBE)
    for one in (store, agent.lock_store):
        if isinstance(one, RedisTrackerStore | RedisLockStore):
            one.red.set(_PROBE, "", ex=1)
