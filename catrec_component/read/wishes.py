"""What users ask of an item."""

import math
import zlib
from dataclasses import dataclass
from typing import Literal

from catrec_component.rank.query import Topic

Kind = Literal["category", "topic", "person", "years", "length", "rating", "fame", "unsupported"]
Stance = Literal[
    "want",  # "a comedy"
    "mood",  # "something light"
    "like",  # "I love comedies"
    "remark",  # "I saw a comedy yesterday"
    "refuse",  # "no comedies"
    "allow",  # "comedies are fine"
    "drop",  # "forget the comedies"
    "less",
    "more",
]
Role = Literal["", "creators", "people"]
SUBJECTS = ("category", "topic", "person")  # the kinds that say what an item is, not how old, long or good


@dataclass(frozen=True)
class Condition:
    """One test on an item: it has the named category, topic or person, or a number of it lies from `low` to `high`."""

    kind: Kind
    name: str  # as replies word it
    low: float = -math.inf
    high: float = math.inf
    role: Role = ""
    topic: Topic | None = None
    than: int = 0  # +1 or -1: more, or less, than the item under discussion; for a person, that item's own


Options = tuple[tuple[Condition, ...], ...]  # an item must meet all the conditions of any one option


@dataclass(frozen=True)
class Wish:
    options: Options
    stance: Stance = "want"
    lasting: bool = False  # it says who the user is, as "I'm vegan" does, and so outlives a request
    hedged: bool = False  # "not too scary": it does not undo a wish for the very thing

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(condition for option in self.options for condition in option)

    @property
    def kind(self) -> Kind:
        return self.options[0][0].kind

    @property
    def refused(self) -> bool:
        return self.stance in ("refuse", "less")

    @property
    def firm(self) -> bool:
        """A firm wish is a filter. The others hold only as long as enough items remain."""
        return self.stance in ("want", "refuse")

    @property
    def label(self) -> str:
        return " or ".join(" + ".join(condition.name for condition in option) for option in self.options)

    @property
    def key(self) -> str:
        return f"{self.kind}-{zlib.crc32(f'{self.refused}{self.label}'.encode(errors='replace')):08x}"


def only(condition: Condition) -> Options:
    return ((condition,),)


def category_wish(name: str, stance: Stance) -> Wish:
    return Wish(only(Condition("category", name)), stance)


def year_range(low: float, high: float, than: int = 0) -> Condition:
    if low == high:
        name = f"from {low:.0f}"
    elif math.isinf(low):
        name = f"from before {high + 1:.0f}"
    elif math.isinf(high):
        name = f"from {low:.0f} or later"
    else:
        name = f"from the {low:.0f}s" if low % 10 == 0 and high == low + 9 else f"from {low:.0f} to {high:.0f}"
    return Condition("years", name, low, high, than=than)


def length_range(low: float, high: float, than: int = 0) -> Condition:
    if math.isinf(low):
        name = f"up to {high:.0f} minutes"
    else:
        name = f"at least {low:.0f} minutes" if math.isinf(high) else f"{low:.0f} to {high:.0f} minutes"
    return Condition("length", name, low, high, than=than)


def implies(narrow: tuple[Condition, ...], wide: Options) -> bool:
    """Whether to ask for `narrow` is to ask for `wide`, as a romcom is a comedy and 1985 is in the 1980s."""
    return any(all(any(_within(one, other) for one in narrow) for other in option) for option in wide)


def _within(one: Condition, other: Condition) -> bool:
    if one.kind != other.kind:
        return False
    if one.kind in ("years", "length"):
        return other.low <= one.low and one.high <= other.high
    return one.name == other.name
