"""What the recommender hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import auto
from typing import Any, Literal

from catrec_component.catalog.item_table import Item
from catrec_component.conversation import Command, Turn
from catrec_component.types import Contribution, Name

ResultAct = Literal["recommend", "explain", "inform", "profile", "none_found"]
DIGITS = 4


class Move(Name):
    """What the bot does about a message."""

    RECOMMEND = auto()
    EXPLAIN = auto()
    INFORM = auto()
    PROFILE = auto()
    ACCEPT = auto()
    RESET = auto()
    QUIZ = auto()  # it asks a question that narrows the choice, or recommends where there is none to ask
    CLARIFY = auto()  # it asks whether a thing was wanted or refused
    HISTORY = auto()  # it says what it has of the user's watch history
    TOO_LONG = auto()
    GREET = auto()
    GOODBYE = auto()
    THANKS = auto()
    HELP = auto()
    INSULT = auto()
    OFF_TOPIC = auto()


@dataclass(frozen=True)
class Highlight:
    """A fact for an item's card, in words. One without a name is a wish that the item meets."""

    name: str
    value: str
    wished: bool = False


@dataclass(frozen=True)
class Recommendation:
    """An item, with the terms that add up to its score. An item that was only asked about has no terms."""

    item: Item
    score: float = 0.0
    contributions: tuple[Contribution, ...] = ()
    explanation: str = ""
    rating_scale: int | None = None  # the best rating possible
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)  # those of the item's that may be shown
    line: str = ""  # what the item is, in one sentence
    highlights: tuple[Highlight, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        item = self.item
        return {
            "id": item.id,
            "title": item.title,
            "year": item.year,
            "categories": list(item.categories),
            "people": list(item.everyone),
            "creators": list(item.creators),
            "minutes": item.minutes,
            "rating": item.rating,
            "rating_scale": self.rating_scale,
            "link": item.link,
            "image": item.image,
            "description": item.description,
            "facts": {name: list(value) if isinstance(value, tuple) else value for name, value in self.facts.items()},
            "line": self.line,
            "highlights": [dict(vars(one)) for one in self.highlights],
            "score": round(self.score, DIGITS),
            "contributions": [
                {"kind": term.kind, "label": term.label, "value": round(term.value, DIGITS)}
                for term in self.contributions
            ],
            "explanation": self.explanation,
        }


@dataclass(frozen=True)
class Chip:
    """A wish or a refusal in force. `Command("drop", key)` removes it. A refusal's label has no "no" in it."""

    key: str  # at most 40 bytes of ASCII, to fit a button
    label: str
    refused: bool = False
    soft: bool = False  # it holds only while enough items remain: a liking, a mood, "less drama"

    def to_dict(self) -> dict[str, Any]:
        return {"key": self.key, "label": self.label, "refused": self.refused, "soft": self.soft}


@dataclass(frozen=True)
class Result:
    act: ResultAct
    preferences: Mapping[str, float]  # every category, from 0 to 1
    items: tuple[Recommendation, ...] = ()
    unmet: tuple[str, ...] = ()  # what was asked for and could not be honoured
    wishes: tuple[Chip, ...] = ()  # all that narrows the choice

    def to_dict(self) -> dict[str, Any]:
        return {
            "act": self.act,
            "preferences": dict(self.preferences),
            "wishes": [chip.to_dict() for chip in self.wishes],
            "unmet": list(self.unmet),
            "items": [item.to_dict() for item in self.items],
        }


@dataclass(frozen=True)
class Taste:
    """The profile as the user may see it."""

    preferences: Mapping[str, float]
    wishes: tuple[Chip, ...] = ()
    blocked: tuple[str, ...] = ()  # the refused categories
    moved: bool = False  # the percentages are the user's own, not those that everybody starts with

    def to_dict(self) -> dict[str, Any]:
        return {
            "preferences": dict(self.preferences),
            "wishes": [chip.to_dict() for chip in self.wishes],
            "blocked": list(self.blocked),
            "moved": self.moved,
        }


@dataclass(frozen=True)
class Plan:
    """What to do about the last message."""

    move: Move
    confident: bool  # the message is clearly meant for the recommender
    taste: Taste


@dataclass(frozen=True)
class Button:
    title: str
    command: Command


@dataclass(frozen=True)
class Answer:
    text: str
    turn: Turn  # the system turn to append to the conversation
    result: Result | None = None  # None for small talk
    buttons: tuple[Button, ...] = ()
