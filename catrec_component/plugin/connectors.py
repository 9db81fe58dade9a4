"""Mends two of Rasa 3.6's connectors, which deliver nothing with today's versions of their libraries."""

import asyncio
from functools import cache
from typing import Any

from aiohttp import ClientSession
from rasa.core.channels.telegram import TelegramOutput
from socketio import AsyncServer


@cache
def install() -> None:
    TelegramOutput.session = property(_session_of_this_loop)
    enter_room = AsyncServer.enter_room

    def enter_room_at_once(*args: Any, **kwargs: Any) -> asyncio.Task[None]:
        """Rasa does not await this, so with `session_persistence` no client would ever be in its session's room."""
        return asyncio.create_task(enter_room(*args, **kwargs))

    AsyncServer.enter_room = enter_room_at_once


def _session_of_this_loop(bot: TelegramOutput) -> ClientSession:
    """Rasa sets the webhook in an event loop that it then closes, and aiogram would keep that loop's session."""
    if bot._session and bot._session.connector and bot._session._loop is not asyncio.get_running_loop():
        bot._session.connector._close()  # the session's own `close` must be awaited in its loop
    if bot._session is None or bot._session.closed:
        bot._session = bot.get_new_session()
    return bot._session
