"""Who had the last word: the recommender, or the bot that it is a guest in."""

from collections.abc import Reversible
from enum import Enum, auto
from itertools import takewhile

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.constants import (
    ACTION_TWO_STAGE_FALLBACK_NAME,
    USER_INTENT_OUT_OF_SCOPE,
    USER_INTENT_SESSION_START,
)
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, Restarted, UserUtteranceReverted, UserUttered

from catrec_component.plugin import names


class Floor(Enum):
    OURS = auto()
    OURS_BUT_FOR_A_QUESTION = auto()  # we answered, and then the host asked something of its own
    THEIRS = auto()


def floor_after(events: Reversible[Event]) -> Floor:
    """A turn that was taken back or not understood does not count, and nor does the start of a session."""
    latest_first, is_whole = _last_turn(events)
    if is_whole and not any(map(_is_our_action, latest_first)):
        return Floor.THEIRS
    since = list(takewhile(lambda event: not _is_our_action(event), latest_first))
    actions = [place for place, event in enumerate(since) if isinstance(event, ActionExecuted)]
    hosts = since[: max(actions, default=0)]  # what follows the first of the host's actions
    return Floor.OURS_BUT_FOR_A_QUESTION if any(map(_asks, hosts)) else Floor.OURS


def _last_turn(events: Reversible[Event]) -> tuple[list[Event], bool]:
    """Its events, the latest first, and whether the tracker reaches back to its message."""
    turn: list[Event] = []
    taken_back = 0
    for event in reversed(events):
        if isinstance(event, Restarted):
            return turn, True
        if isinstance(event, UserUtteranceReverted):
            taken_back += 1
        elif not isinstance(event, UserUttered):
            turn += [] if taken_back else [event]
        elif taken_back:
            taken_back -= 1
        elif _counts(event, turn):
            return turn, True
    return turn, False


def _counts(message: UserUttered, later: list[Event]) -> bool:
    """In the two-stage fallback, `out_of_scope` is the button that leads to "Please rephrase"."""
    if message.intent_name == USER_INTENT_OUT_OF_SCOPE:
        answer = next((event for event in reversed(later) if isinstance(event, ActionExecuted)), None)
        return not answer or answer.action_name != ACTION_TWO_STAGE_FALLBACK_NAME
    return message.intent_name not in (USER_INTENT_SESSION_START, DEFAULT_NLU_FALLBACK_INTENT_NAME)


def _is_our_action(event: Event) -> bool:
    return isinstance(event, ActionExecuted) and event.action_name in names.ACTIONS


def _asks(event: Event) -> bool:
    return isinstance(event, BotUttered) and bool("?" in (event.text or "") or event.data.get("buttons"))
