"""What one message says, whatever came before it."""

from dataclasses import dataclass
from typing import Literal

from catrec_component.read.wishes import Condition, Wish

Intent = Literal[
    "greet", "goodbye", "thanks", "help", "insult", "off_topic", "request", "feedback", "accept", "why", "ask",
    "profile", "reset",
]  # fmt: skip
EntityKind = Literal["title", "category", "person", "years", "length", "rating", "fame", "topic", "unsupported"]
Opinion = Literal[
    "similar",  # "more like it"
    "liked",
    "disliked",
    "seen",
    "named",
    "asked",  # only the subject of a question
    "forgotten",  # "forget that I liked it"
]


@dataclass(frozen=True)
class Entity:
    """A stretch of the message that names something. A title's value is its item's label."""

    kind: EntityKind
    value: str
    start: int
    end: int
    refused: bool = False


@dataclass(frozen=True)
class Reference:
    """An item, by its row or by its place among those offered. With neither, it is the one under discussion."""

    opinion: Opinion
    row: int | None = None
    place: int | None = None


@dataclass(frozen=True)
class Unknown:
    """A name that the catalogue lacks, as it was typed."""

    kind: Literal["title", "person", "topic"]
    text: str


@dataclass(frozen=True)
class Reading:
    acts: tuple[str, ...] = ()  # what each clause does: the headings of examples.yml
    wishes: tuple[Wish, ...] = ()
    link: str = ""  # how the wishes relate to the earlier ones: a heading under `links` in english.yml, if any
    dropped: tuple[str, ...] = ()  # the kinds or keys of wishes that are let go, or "all"
    references: tuple[Reference, ...] = ()
    count: int | None = None
    asked: tuple[Condition, ...] = ()  # "is it a comedy?"
    unsupported: tuple[str, ...] = ()
    unknown: tuple[Unknown, ...] = ()
    evidence: str = ""  # the message without what it refuses; empty where it says nothing on taste
    title_spans: tuple[tuple[int, int], ...] = ()  # in `evidence`
    own_words: bool = False  # the evidence says more than the wishes and titles do
    addressed: bool = False  # it is plainly meant for a recommender, whatever came before
    entities: tuple[Entity, ...] = ()

    def does(self, *acts: str) -> bool:
        return any(act in acts for act in self.acts)

    @property
    def facts(self) -> tuple[str, ...]:
        """What the message asks about an item, such as "year"."""
        return tuple(dict.fromkeys(act.removeprefix("ask_") for act in self.acts if act.startswith("ask_")))

    @property
    def intent(self) -> Intent:
        """The best single label. The order of the tests says what outweighs what in a mixed message."""
        stances = {wish.stance for wish in self.wishes}
        opinions = {reference.opinion for reference in self.references}
        demands = bool(stances - {"like", "remark"} or self.dropped or "similar" in opinions)
        questions = bool(self.facts) or self.does("why", "which", "profile")
        if self.does("profile"):
            return "profile"
        if demands or (self.does("request") and not questions and not self.does("accept", "goodbye", "reset")):
            return "request"
        if self.does("another") or (self.does("undo") and not self.does("goodbye", "reset")):
            return "feedback"
        if self.does("reset"):
            return "request" if self.does("request") or self.wishes or "liked" in opinions else "reset"
        if questions:
            return "why" if self.does("why") else "ask"
        if self.does("accept") and not (
            self.does("seen") and all(one.place is one.row is None for one in self.references)
        ):
            return "accept"
        if self.does("goodbye"):
            return "goodbye"
        if self.does("insult"):
            return "insult"
        if self.does("seen", "dislike", "no") or "disliked" in opinions:
            return "feedback"
        if "like" in stances or any(reference.row is not None for reference in self.references) or self.unknown:
            return "request"
        if self.does("help", "thanks"):
            return "help" if self.does("help") else "thanks"
        if self.does("like", "yes", "unseen"):
            return "feedback"
        return "greet" if self.does("greet", "how_are_you") and not self.does("off_topic") else "off_topic"
