"""A watch history on its way into a turn.

It does not travel as a message's metadata, which Rasa would store beside our own copy and print in every turn.
"""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from catrec_component.conversation import SeenList
from catrec_component.errors import CatRecError
from catrec_component.plugin.names import SEEN_SLOT

BROUGHT_KEY = "catrec_brought"  # among the slots in a call to an action server, which shares no context with us

logger = logging.getLogger(__name__)
_brought: ContextVar[SeenList | None] = ContextVar("brought", default=None)


@contextmanager
def bringing(seen: SeenList | None) -> Iterator[None]:
    """The turns that are taken inside this bring the history."""
    token = _brought.set(seen)
    try:
        yield
    finally:
        _brought.reset(token)


def brought(slots: Mapping[str, Any]) -> SeenList | None:
    """From one of our channels, or from the slot that a bot's own action has set."""
    data = slots.get(BROUGHT_KEY, slots.get(SEEN_SLOT))
    if _brought.get() is not None or data is None:
        return _brought.get()
    try:
        return SeenList.from_dict(data)
    except CatRecError as error:
        logger.error("The slot %s is passed over. %s", SEEN_SLOT, error)
        return None
