"""Rasa's server as `catrec serve` runs it: guarded, with REST and the web chat, and with a store that lasts."""

import gc
import logging
import multiprocessing
import socket
from asyncio import AbstractEventLoop
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rasa.core import run
from rasa.core.channels.channel import InputChannel
from rasa.core.tracker_store import InMemoryTrackerStore
from rasa.core.utils import AvailableEndpoints, number_of_sanic_workers
from rasa.shared.exceptions import RasaException
from rasa.utils.common import configure_logging_and_warnings, update_sanic_log_level
from rasa.utils.io import configure_colored_logging
from rasa.utils.log_utils import configure_structlog
from sanic import Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from catrec_component.errors import CatRecError
from catrec_component.server.access import Access
from catrec_component.server.guard import guard
from catrec_component.server.rest import Rest
from catrec_component.server.upkeep import DEFAULT_STORE
from catrec_component.server.webchat import WebChat


@dataclass(frozen=True)
class Settings:
    archive: Path | None  # None where a model server provides it
    endpoints: Path
    credentials: Path
    access: Access
    api: bool
    web_chat: bool


def serve(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve the bot in the working folder until the process is told to stop."""
    _set_up_logging()
    try:
        endpoints = AvailableEndpoints.read_endpoints(str(settings.endpoints))
        endpoints.tracker_store = endpoints.tracker_store or DEFAULT_STORE
        app = _app(settings, endpoints)
        first_worker = multiprocessing.Lock()
        app.after_server_start(lambda *_: on_ready() if first_worker.acquire(block=False) else None)
        gc.freeze()  # or each full collection holds a turn up while it walks TensorFlow's modules
        app.run(sock=listener, workers=number_of_sanic_workers(endpoints.lock_store), access_log=False, motd=False)
    except RasaException as error:
        raise CatRecError(f"Rasa could not start: {' '.join(str(error).split())}") from error


def _app(settings: Settings, endpoints: AvailableEndpoints) -> Sanic:
    access = settings.access
    app = run.configure_app(_channels(settings), list(access.origins), access.token, settings.api, endpoints=endpoints)
    update_sanic_log_level()
    guard(app, "")
    app.after_server_stop(run.close_resources)
    if settings.web_chat:
        app.on_request(_lead_browsers_to_chat)

    @app.before_server_start
    async def load(app: Sanic, loop: AbstractEventLoop) -> None:
        archive = settings.archive and str(settings.archive)
        agent = await run.load_agent_on_start(archive, endpoints, None, app, loop)
        if archive and not agent.is_ready():
            raise CatRecError(f"Rasa could not load {archive}: delete it and start again to train it anew.")
        kind = endpoints.tracker_store.type
        if kind not in (None, "in_memory") and type(agent.tracker_store._tracker_store) is InMemoryTrackerStore:
            # Rasa would carry on, and forget every conversation at its next start.
            raise CatRecError(f"There is no tracker store of type '{kind}': correct it in {settings.endpoints}.")

    return app


def _channels(settings: Settings) -> list[InputChannel]:
    """Ours take the place of any of the same name in the credentials."""
    named = run.create_http_input_channels(None, str(settings.credentials)) if settings.credentials.is_file() else []
    others = [channel for channel in named if channel.name() not in (Rest.name(), WebChat.name())]
    return [Rest(), *([WebChat()] if settings.web_chat else []), *others]


def _lead_browsers_to_chat(request: Request) -> HTTPResponse | None:
    if request.path == "/" and "text/html" in request.headers.get("accept", ""):
        return response.redirect("chat/")
    return None


def _set_up_logging() -> None:
    configure_logging_and_warnings(warn_only_once=True, filter_repeated_logs=False)
    configure_colored_logging(None)
    configure_structlog()
    logging.getLogger("sanic.error").addFilter(_is_not_reported_as_a_line)


def _is_not_reported_as_a_line(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], CatRecError | RasaException))
