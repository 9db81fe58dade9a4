"""What the stages hand each other: a message becomes a `Reading`, the readings a `Query`, and that `Ranked` items."""

import math
import zlib
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from catrec_component.conversation import Speaker

T = TypeVar("T")
Mask = NDArray[np.bool_]
Floats = NDArray[np.float32]
Rows = NDArray[np.integer]

# The facts that have a part to play beyond being asked for. A catalogue may lack any of them but the first.
CATEGORIES = "categories"
YEAR, MINUTES, RATING, VOTES, PRICE = "year", "minutes", "rating", "votes", "price"
CREATORS, PEOPLE, KEYWORDS, DESCRIPTION, SERIES = "creators", "people", "keywords", "description", "series"
AGE, CERTIFICATE = "age", "certificate"  # the youngest age that an item suits, and its official age rating
CURRENCY, IN_STOCK = "currency", "in stock"  # an item has its own currency only where a catalogue has several
# These three can be asked for like facts, but are worked out from others.
TOPIC = "topic"  # words that the catalogue says of the item, in any column
PERSON = "person"  # among its creators or its people
FAME = "fame"  # from 0 to 1


class Name(str, Enum):
    """An enum whose members are their own names in lower case, and print so."""

    __str__, __hash__ = str.__str__, str.__hash__

    @staticmethod
    def _generate_next_value_(name: str, *_: Any) -> str:
        return name.lower()


def changed(frozen: T, /, **changes: Any) -> T:
    """`dataclasses.replace` in a fifth of the time, for a class that has no cached property."""
    copy = object.__new__(type(frozen))
    vars(copy).update(vars(frozen), **changes)
    if len(vars(copy)) != len(frozen.__dataclass_fields__):  # type: ignore[attr-defined]
        raise TypeError(f"{type(frozen).__name__} does not have just the fields {', '.join(vars(copy))}.")
    return copy


class Act(Name):
    """What a clause does. training/patterns/README.md describes each."""

    REQUEST = auto()
    WISH = auto()
    REFINE = auto()
    SWAP = auto()
    FRESH = auto()
    TASTE = auto()
    RECALL = auto()
    CHOOSE = auto()
    ANOTHER = auto()
    REJECT = auto()
    SEEN = auto()
    UNSEEN = auto()
    PRAISE = auto()
    SIMILAR = auto()
    ACCEPT = auto()
    BACK = auto()
    YES = auto()
    NO = auto()
    WHY = auto()
    WHICH = auto()
    ASK = auto()
    ASK_ABOUT = auto()
    ASK_PEOPLE = auto()
    ASK_CREATORS = auto()
    ASK_YEAR = auto()
    ASK_LENGTH = auto()
    ASK_RATING = auto()
    ASK_CATEGORIES = auto()
    ASK_LINK = auto()
    ASK_SUITABLE = auto()
    PROFILE = auto()
    RESET = auto()
    UNDO = auto()
    HELP = auto()
    GREET = auto()
    HOW_ARE_YOU = auto()
    THANKS = auto()
    GOODBYE = auto()
    INSULT = auto()
    STORY = auto()
    OFF_TOPIC = auto()
    FILLER = auto()
    HISTORY = auto()


QUESTIONS = (Act.WHY, Act.WHICH, *(act for act in Act if act.startswith("ask")))


class Stance(Name):
    """What the user makes of a thing or an item."""

    WANT = auto()  # "a comedy"; of an item, "something like it"
    LIKE = auto()  # "I love comedies"
    REFUSE = auto()  # "no comedies"; of an item, "I hated it"
    LESS = auto()  # "not too scary"
    MORE = auto()  # "funnier"
    ALLOW = auto()  # "comedies are fine"
    DROP = auto()  # "forget the comedies"
    ASK = auto()  # "is it a comedy?"
    SEEN = auto()
    PICK = auto()  # "I'll take the second one"
    NONE = auto()  # it is merely mentioned


@dataclass(frozen=True)
class Condition:
    """One test on a fact of an item: it has any of `values`, or it lies from `low` to `high`.

    An ordered choice lies at its place in the order, and a yes or no at 1 or 0. An unknown value meets no condition.
    """

    fact: str
    label: str  # as replies word it: "Comedy", "from the 1990s", "in Korean"
    values: tuple[str, ...] = ()
    low: float = -math.inf
    high: float = math.inf
    negated: bool = False  # it has a value, but another one
    than: int = 0  # +1 or -1: above or below the item under discussion; for a choice, the same as it or not
    sort: int = 0  # +1 or -1: the highest or the lowest first


Options = tuple[tuple[Condition, ...], ...]  # an item must meet all the conditions of any one option


@dataclass(frozen=True)
class Wish:
    options: Options
    stance: Stance = Stance.WANT
    soft: bool = False  # "something light": it narrows the choice only while enough items remain
    lasting: bool = False  # it says who the user is, as "I'm vegan" does, and so outlives a request
    whose: str = ""  # a companion, as the user named them: "my wife"
    instead_of: Options = field(default=(), compare=False)  # what was refused, where this is the wish for its opposite

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(condition for option in self.options for condition in option)

    @property
    def fact(self) -> str:
        return self.options[0][0].fact

    @property
    def refused(self) -> bool:
        return self.stance in (Stance.REFUSE, Stance.LESS)

    @property
    def firm(self) -> bool:
        """A firm wish is a filter."""
        return self.stance is Stance.REFUSE or (self.stance is Stance.WANT and not self.soft)

    @cached_property
    def label(self) -> str:
        """The conditions of a formula may all bear the formula's own label, which is then said once."""
        parts = (" + ".join(dict.fromkeys(condition.label for condition in option)) for option in self.options)
        return " or ".join(dict.fromkeys(parts))

    @cached_property
    def key(self) -> str:
        """What a button calls it. Stored conversations hold keys, so the same wish must keep the same key."""
        kind = _KINDS.get(self.fact, "fact")
        return f"{kind}-{zlib.crc32(f'{self.refused}{self.label}'.encode(errors='replace')):08x}"


_KINDS = {
    CATEGORIES: "category", TOPIC: "topic", PERSON: "person", CREATORS: "person", PEOPLE: "person", YEAR: "years",
    MINUTES: "length", RATING: "rating", FAME: "fame",
}  # fmt: skip


def only(condition: Condition) -> Options:
    return ((condition,),)


@dataclass(frozen=True)
class Reference:
    """An item, by its row or by its place among those offered. With neither, it is the one under discussion."""

    stance: Stance
    row: int | None = None
    place: int | None = None  # from 1, or from -1 at the end; PREVIOUS is the offer before the last
    whose: str = ""


PREVIOUS = 0


@dataclass(frozen=True)
class Unknown:
    """Something that was asked for and that the catalogue lacks. `text` is as typed, or a fact's name."""

    kind: Literal["title", "person", "topic", "fact", "comparison"]
    text: str


@dataclass(frozen=True)
class Entity:
    """A stretch of the message that names something. A title's value is its item's label."""

    kind: str  # "title", "category", "person", or the name of another fact
    value: str
    start: int
    end: int
    refused: bool = False


GROWN_UP = 18


@dataclass(frozen=True)
class Reading:
    """What one message says, whatever came before it."""

    acts: tuple[Act, ...] = ()  # one for each clause
    wishes: tuple[Wish, ...] = ()
    references: tuple[Reference, ...] = ()
    doubts: tuple[
        Wish, ...
    ] = ()  # they may be wanted or refused, so are not among `wishes`; each has the likelier stance
    dropped: tuple[str, ...] = ()  # the facts or the keys of the wishes that are let go, or "all"
    count: int | None = None
    age: int | None = None  # of the youngest who is watching or asked about; GROWN_UP says that no child is
    asked_facts: tuple[str, ...] = ()  # "who directed it?"; also "about", "link" and "suitable"
    asked: tuple[Condition, ...] = ()  # "is it a comedy?"
    unknown: tuple[Unknown, ...] = ()
    text: str = ""  # the message with blanks for its refusals and backstory; empty where it says nothing on taste
    title_spans: tuple[tuple[int, int], ...] = ()  # in `text`
    description: str = ""  # the words that describe what is wanted, without titles, categories, people and amounts
    addressed: bool = False  # it plainly asks for a recommendation, whatever came before
    may_follow_up: bool = False  # after an offer, it would plainly be about that
    entities: tuple[Entity, ...] = ()

    def does(self, *acts: Act) -> bool:
        return any(map(acts.__contains__, self.acts))


@dataclass(frozen=True)
class Utterance:
    """One turn as the model sees it. Of a system turn the default method reads only the items."""

    speaker: Speaker
    text: str = ""
    items: tuple[int, ...] = ()  # rows; each gives a term, so a disliked item is left out
    liked: tuple[int, ...] = ()  # those of `items` whose term is of the kind `item`, not `mention`
    titles: tuple[tuple[int, int], ...] = ()  # where in `text` titles stand; the model masks them
    description: str = ""  # as in a `Reading`
    recalling: bool = False  # it describes one item that the user is trying to name

    def masked(self, spans: Iterable[tuple[int, int]]) -> str:
        text = self.text
        for start, end in sorted(spans, reverse=True):
            text = f"{text[:start]}it{text[end:]}"
        return text

    def without(self, rows: Container[int]) -> "Utterance":
        """As if those items had not come up. No title of the turn is left in its text."""
        if not any(row in rows for row in self.items):
            return self
        items, liked = (tuple(row for row in part if row not in rows) for part in (self.items, self.liked))
        return Utterance(self.speaker, self.masked(self.titles), items, liked, (), self.description, self.recalling)


@dataclass(frozen=True, eq=False)
class Seen:
    """A watch history, in the catalogue's rows. `ratings` and `likings` have an entry for each of `rows`."""

    rows: Rows
    ratings: Floats  # NaN where there is none
    scale: int
    likings: Floats  # from about -1 to 1
    mask: Mask
    preferences: Floats  # one per category, by the history alone


@dataclass(frozen=True, eq=False)
class Query:
    """What the ranker is asked."""

    utterances: tuple[Utterance, ...]
    preferences: Floats  # one per category: the model's, as the user has corrected them
    allowed: Mask | None = None
    wishes: tuple[Wish, ...] = ()  # all in force. Topics, soft wishes and sorting give terms; filters are in `allowed`
    disliked: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()  # the bot's own offers that the user has let pass
    bare: bool = False  # only the model that the dialogues trained, with their prior, as benchmarks compare it
    seen: Seen | None = None


Kind = Literal[
    "prior", "category", "item", "mention", "message", "match", "topic", "wish", "rating", "sort", "rated", "history",
    "other",
]  # fmt: skip


@dataclass(frozen=True)
class Contribution:
    """One term of a score.

    The label is a category's name (only one that the item has), an item's label (`item`: the user liked it;
    `mention`: it only came up; `rated`: it is in their watch history), the user's message, the description that it
    matches, or a wish's label. `history` is the fit with the watch history as a whole.
    """

    kind: Kind
    label: str
    value: float
    shared: tuple[str, ...] = ()  # the user's words that the item matches, or what it shares with the liked item
    row: int | None = field(default=None, compare=False)  # of the item that the label names


@dataclass(frozen=True)
class Ranked:
    row: int
    score: float
    contributions: tuple[Contribution, ...]  # they add up to `score`


@dataclass(frozen=True)
class Reason:
    """Terms of one kind that are given together, such as the genres."""

    kind: Kind
    terms: tuple[Contribution, ...]

    @property
    def value(self) -> float:
        return sum(term.value for term in self.terms)


@dataclass(frozen=True)
class Explained:
    """A ranked item with its reasons, and with each term that raises its score and that term's share of all that do."""

    ranked: Ranked
    reasons: tuple[Reason, ...] = ()
    shares: tuple[tuple[Contribution, float], ...] = ()
