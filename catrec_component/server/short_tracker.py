"""Leaves out of a long session the old turns that can no longer change what Rasa does.

Rasa replays a tracker several times in each turn, so a turn's cost grows with the tracker's length. The recommender's
own turns and those of plain rules are hidden from the bot's other policies anyway, and the recommender reads them from
the store. Every other turn stays, so the bot's stories, forms and reminders see what they always saw.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, pairwise

from rasa.shared.constants import UTTER_PREFIX
from rasa.shared.core.constants import ACTION_BACK_NAME, ACTION_DEFAULT_FALLBACK_NAME, ACTION_LISTEN_NAME
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    DefinePrevUserUtteredFeaturization,
    EntitiesAdded,
    Event,
    FollowupAction,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from catrec_component.plugin import names
from catrec_component.plugin.sessions import without_repeated_slots

KEPT_TURNS = 3  # the latest ones, which rules look at and which the next message may take back
_PLAIN_ACTIONS = {*names.ACTIONS, ACTION_LISTEN_NAME, ACTION_BACK_NAME, ACTION_DEFAULT_FALLBACK_NAME}
_PLAIN_EVENTS = (
    UserUttered,
    BotUttered,
    UserUtteranceReverted,
    DefinePrevUserUtteredFeaturization,
    EntitiesAdded,
)


def shortened(session: Sequence[Event]) -> list[Event]:
    """Of a turn that is left out, only the slots that it set remain."""
    opening, *turns = _standing_turns(session)
    events = opening
    for turn in turns[:-KEPT_TURNS]:
        applied = _applied(turn)
        unneeded = all(map(_is_plain, turn)) and _is_hidden(applied)
        events += [event for event in applied if isinstance(event, SlotSet)] if unneeded else turn
    runs = groupby(events, key=lambda event: isinstance(event, SlotSet))
    events = [event for _, run in runs for event in without_repeated_slots(list(run))]
    return events + [event for turn in turns[-KEPT_TURNS:] for event in turn]


def takes_back_earlier_turns(events: Iterable[Event]) -> bool:
    """If so, turns that were left out before these events came may be among the latest again."""
    steps = (isinstance(event, UserUttered) - isinstance(event, UserUtteranceReverted) for event in events)
    return min(accumulate(steps), default=0) < 0


def _standing_turns(session: Sequence[Event]) -> list[list[Event]]:
    """What comes before the first message, and then each turn. One that was taken back joins the one before it."""
    turns: list[list[Event]] = [[]]
    for event in session:
        if isinstance(event, UserUttered):
            turns.append([])
        turns[-1].append(event)
        if isinstance(event, UserUtteranceReverted) and len(turns) > 1:
            taken_back = turns.pop()
            turns[-1] += taken_back
    return turns


def _applied(turn: list[Event]) -> list[Event]:
    tracker = DialogueStateTracker("", None)
    tracker.events.extend(turn)
    return tracker.applied_events()


def _is_plain(event: Event) -> bool:
    if isinstance(event, ActionExecuted):
        return event.action_name in _PLAIN_ACTIONS or (event.action_name or "").startswith(UTTER_PREFIX)
    if isinstance(event, SlotSet):
        return event.key.startswith(names.PREFIX)
    if isinstance(event, FollowupAction):
        return event.action_name == ACTION_LISTEN_NAME
    return isinstance(event, _PLAIN_EVENTS)


def _is_hidden(turn: list[Event]) -> bool:
    """Whether Rasa keeps the whole turn from the policies that learn. A follow-up is hidden if its action is."""
    actions = [(before, event) for before, event in pairwise(turn) if isinstance(event, ActionExecuted)]
    return bool(actions) and all(one.hide_rule_turn or isinstance(before, FollowupAction) for before, one in actions)
