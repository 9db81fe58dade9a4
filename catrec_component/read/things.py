"""A thing is a stretch of a message that rules have linked to the catalogue, or parsed as an amount."""

from dataclasses import dataclass
from enum import auto

from catrec_component.types import Name, Options


class ThingKind(Name):
    TITLE = auto()  # one item, in `row`. A series' name gives its best known item, and the series in `options`
    PERSON = auto()
    VALUE = auto()  # a category, a topic, a mood, another fact's value, or a word such as "cheap" or "newer"
    AMOUNT = auto()  # a range that was given in figures: "under 1,5 hours", "the late 80s"
    FACT = auto()  # a fact's own name, in `fact`: "language", "how much", "director"
    UNSUPPORTED = auto()  # something that the catalogue cannot tell, named in `fact`: "on Netflix", "$5" of films
    PLACE = auto()  # "the second one", in `number`
    NUMBER = auto()  # one without a unit: "three", "a few", "14"


@dataclass(frozen=True)
class Thing:
    kind: ThingKind
    start: int  # characters
    end: int
    options: Options = ()  # what wanting it means
    opposite: Options = ()  # what refusing it asks for, where that is more than leaving it out: "long" -> short
    row: int | None = None
    number: float = 0
    fact: str = ""
    soft: bool = False  # a mood or a loose link, such as a bare keyword or a near word: it never filters by itself
    guessed: bool = False  # it rests on a misspelling or an everyday word, so it counts only where the tagger agrees
    settled: bool = False  # its words hold their own "no", as "no longer than two hours" does, so it is always wanted
