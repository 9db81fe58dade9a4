"""Chooses one move for a message that may do several things."""

from typing import Literal

from catrec_component.profile.wishes import is_subject
from catrec_component.result import Move
from catrec_component.types import QUESTIONS, Act, Reading, Stance

Intent = Literal[
    "greet", "goodbye", "thanks", "help", "insult", "off_topic", "request", "feedback", "accept", "why", "ask",
    "profile", "reset",
]  # fmt: skip
_REQUESTS = (Act.REQUEST, Act.RECALL, Act.CHOOSE, Act.FRESH, Act.SIMILAR)
_FRAGMENTS = (Act.WISH, Act.REFINE, Act.SWAP)
_MOVES = {"request": Move.RECOMMEND, "feedback": Move.RECOMMEND, "why": Move.EXPLAIN, "ask": Move.INFORM}


def asks(reading: Reading) -> bool:
    names_one = any(one.stance is Stance.ASK and one.row is not None for one in reading.references)
    return bool(reading.asked_facts or reading.asked) or reading.does(*QUESTIONS) or names_one


def says_what_is_wanted(reading: Reading) -> bool:
    named = any(one.row is not None and one.stance is not Stance.ASK for one in reading.references)
    return bool(reading.wishes or reading.description or reading.dropped or named)


def intent_of(reading: Reading) -> Intent:
    """The best single label. The order of the tests says what outweighs what."""
    does, stances = reading.does, {one.stance for one in reading.references}
    demands = any(wish.stance is not Stance.LIKE for wish in reading.wishes) or reading.dropped or reading.doubts
    closes = does(Act.ACCEPT, Act.GOODBYE, Act.RESET)
    if does(Act.PROFILE) or _is_on_the_history(reading):
        return "profile"
    if demands or Stance.WANT in stances or (does(*_REQUESTS) and not closes and not _only_asks(reading)):
        return "request"
    if does(Act.ANOTHER) or (does(Act.UNDO) and not does(Act.GOODBYE, Act.RESET)):
        return "feedback"
    if does(Act.RESET):
        return "request" if does(*_REQUESTS) or says_what_is_wanted(reading) else "reset"
    if asks(reading):
        return "why" if does(Act.WHY) else "ask"
    if does(Act.ACCEPT) or (Stance.PICK in stances and not does(Act.BACK)):
        return "accept"
    if does(Act.GOODBYE):
        return "goodbye"
    if does(Act.BACK, Act.SEEN, Act.REJECT) or Stance.REFUSE in stances or Stance.SEEN in stances:
        return "feedback"
    if does(Act.INSULT):
        return "insult"
    if says_what_is_wanted(reading) or reading.unknown or reading.age is not None or does(*_FRAGMENTS):
        return "request"
    if does(Act.NO) and not does(Act.OFF_TOPIC, Act.HELP):
        return "feedback"
    if does(Act.HELP, Act.THANKS):
        return "help" if does(Act.HELP) else "thanks"
    if does(Act.PRAISE, Act.YES, Act.UNSEEN) or Stance.LIKE in stances:
        return "feedback"
    return "greet" if does(Act.GREET, Act.HOW_ARE_YOU) and not does(Act.OFF_TOPIC) else "off_topic"


def move_of(reading: Reading) -> Move:
    intent, acts = intent_of(reading), set(reading.acts)
    if _is_on_the_history(reading):
        return Move.HISTORY
    only_answers = acts <= {Act.YES, Act.NO, Act.UNSEEN, Act.FILLER} and not reading.references
    if intent == "feedback" and only_answers and (Act.UNSEEN in acts or Act.NO not in acts):
        return Move.OFF_TOPIC
    if intent == "request" and reading.doubts and not _has_a_clear_wish(reading):
        return Move.CLARIFY
    return _MOVES.get(intent) or Move(intent)


def _is_on_the_history(reading: Reading) -> bool:
    return reading.does(Act.HISTORY) and not reading.does(*_REQUESTS) and not says_what_is_wanted(reading)


def _has_a_clear_wish(reading: Reading) -> bool:
    """Without one, the doubtful thing may be the whole request, and any offer would go against one reading of it."""
    liked = any(one.stance in (Stance.WANT, Stance.LIKE) for one in reading.references)
    return liked or bool(reading.description) or any(is_subject(wish) and not wish.refused for wish in reading.wishes)


def _only_asks(reading: Reading) -> bool:
    """A question about an item outweighs a request that names nothing, unless the question has no item."""
    return asks(reading) and not reading.description and any(one.stance is Stance.ASK for one in reading.references)
