"""What one message says, whatever came before it."""

from dataclasses import dataclass
from typing import Literal

Intent = Literal[
    "greet", "goodbye", "thanks", "help", "insult", "off_topic", "request", "feedback", "accept", "why", "ask",
    "profile", "reset",
]  # fmt: skip
EntityKind = Literal["title", "category", "person", "years", "length", "rating", "topic", "unsupported"]


@dataclass(frozen=True)
class Entity:
    """A stretch of the message that names something. A title's value is its item's label."""

    kind: EntityKind
    value: str
    start: int
    end: int
    refused: bool = False


@dataclass(frozen=True)
class Reading:
    intent: Intent  # the best single label; the other fields say the rest
    entities: tuple[Entity, ...] = ()
