"""A conversation: the only state that the recommender has."""

from dataclasses import dataclass
from typing import Literal

Speaker = Literal["user", "system"]
CommandName = Literal[
    "another", "seen", "dislike", "like", "accept", "why", "raise", "lower", "block", "unblock", "drop", "reset"
]


@dataclass(frozen=True)
class Command:
    """What a button does. `value` is an item's id, a category, a wish's key, or empty."""

    name: CommandName
    value: str = ""


@dataclass(frozen=True)
class Turn:
    """One message. Where `items` is None, the titles are found in the text."""

    speaker: Speaker
    text: str = ""
    items: tuple[str, ...] | None = None
    command: Command | None = None
    act: str | None = None
