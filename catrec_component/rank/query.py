"""What the ranker is asked, and what it answers."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from catrec_component.catalog.item_table import Floats, Mask
from catrec_component.conversation import Speaker

Kind = Literal["prior", "category", "item", "mention", "message", "topic", "rating", "other"]


@dataclass(frozen=True)
class Evidence:
    """One turn as the model sees it. Of a system turn the default method reads only the items."""

    speaker: Speaker
    text: str = ""
    items: tuple[int, ...] = ()  # rows; each gives a term, so a disliked item is left out
    liked: tuple[int, ...] = ()  # those of `items` whose term is of the kind `item`, not `mention`
    titles: tuple[tuple[int, int], ...] = ()  # where in `text` titles stand; the model masks them

    def masked(self, spans: Iterable[tuple[int, int]]) -> str:
        text = self.text
        for start, end in sorted(spans, reverse=True):
            text = f"{text[:start]}it{text[end:]}"
        return text

    def without(self, rows: Container[int]) -> "Evidence":
        """As if those items had not come up. No title of the turn is left in its text."""
        if not any(row in rows for row in self.items):
            return self
        items, liked = (tuple(row for row in part if row not in rows) for part in (self.items, self.liked))
        return Evidence(self.speaker, self.masked(self.titles), items, liked)


@dataclass(frozen=True)
class Topic:
    """A subject that items can be about, matched against their keywords."""

    label: str
    words: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Query:
    evidence: tuple[Evidence, ...]
    preferences: Floats  # one per category: the model's, as the user has corrected them
    allowed: Mask | None = None
    topics: tuple[Topic, ...] = ()
    by_rating: bool = False
    by_likeness: bool = False  # a liked item counts in full, however seldom the training dialogues named it


@dataclass(frozen=True)
class Contribution:
    """One term of a score.

    The label is a category's name (only one that the item has), an item's label (`item`: the user liked it;
    `mention`: it only came up), the user's message, or a topic's label.
    """

    kind: Kind
    label: str
    value: float


@dataclass(frozen=True)
class Ranked:
    row: int
    score: float
    contributions: tuple[Contribution, ...]  # they add up to `score`
