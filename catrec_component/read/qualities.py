"""Words for one end of a scale, such as "cheap", "newer", "the longest" and "fewer calories"."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from catrec_component import types
from catrec_component.catalog.conditions import between
from catrec_component.catalog.facts import Fact, FactType, Numbers
from catrec_component.catalog.item_table import Catalog
from catrec_component.read import english
from catrec_component.read.amounts import quantiles
from catrec_component.read.fact_names import FactNames
from catrec_component.read.phrases import Claim, Line, Phrases, Rank
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Condition, only

PLAIN, COMPARATIVE, SUPERLATIVE = range(3)
_DEGREES = {
    "low": (-1, PLAIN), "high": (1, PLAIN), "lower": (-1, COMPARATIVE), "higher": (1, COMPARATIVE),
    "lowest": (-1, SUPERLATIVE), "highest": (1, SUPERLATIVE),
}  # fmt: skip
# The shares of the catalogue below which a value is low, and above which it is high.
_SHARES = {types.MINUTES: (0.3, 0.9), types.YEAR: (0.15, 1), types.FAME: (0.8, 0.9), types.RATING: (0.2, 0.8)}
_USUAL_SHARES = (0.3, 0.7)
_RECENT, _LATEST, _MODERN = 7, 2, 2000
_MEASURING = frozenset(("long", "wide", "tall"))  # as in "20 cm wide"
_FREE = Condition(types.PRICE, "free", high=0)
_BEFORE_FREE = ("", "a", "any", "anything", "something", "some", "for", "is", "it", "and", "but", "only", "be", ",")
_SAID_IF_LACKING = {types.PRICE: "price", types.MINUTES: "length", types.YEAR: "year", types.RATING: "rating"}


class Quality(NamedTuple):
    fact: Fact | None
    side: int  # -1 for the low end, 1 for the high one
    degree: int
    usual_name: str = ""
    superlatives: tuple[str, str] = ("", "")  # of the low end and of the high one


class Qualities:
    def __init__(self, catalog: Catalog, names: FactNames) -> None:
        self._catalog, self._names = catalog, names
        entries = list(self._entries())
        self._phrases = Phrases(entries)
        single = {words[0]: one for words, one in entries if len(words) == 1}
        self.comparatives = {
            word: (one.fact.name if one.fact else _SAID_IF_LACKING[one.usual_name], one.side)
            for word, one in single.items()
            if one.degree == COMPARATIVE and (one.fact or one.usual_name in _SAID_IF_LACKING)
        }
        self.adjectives = {word: one.fact.name for word, one in single.items() if word in _MEASURING and one.fact}
        prices = catalog.facts.get(types.PRICE)
        self._free = isinstance(prices, Numbers) and bool((prices.numbers == 0).any())
        self._ends = lru_cache(maxsize=None)(self._find_ends)

    @property
    def words(self) -> list[str]:
        return [word for words in self._phrases.meanings for word in words]

    def claims(self, line: Line) -> Iterator[Claim]:
        for first, last, quality in self._phrases.scan(line.words):
            if quality.fact:
                yield line.claim(first, last, Rank.ENGLISH, self._in_context(line, first, quality))
            elif quality.usual_name in _SAID_IF_LACKING and line.words[first] not in english.word_set("loose"):
                lacking = Thing(ThingKind.UNSUPPORTED, 0, 0, fact=_SAID_IF_LACKING[quality.usual_name], guessed=True)
                yield line.claim(first, last, Rank.LACKING, lacking)
        for at in (at for at, word in enumerate(line.words) if word == "free" and self._free):
            if line.word(at - 1) in _BEFORE_FREE and line.word(at + 1) not in ("of", "from", "range"):
                yield line.claim(at, at + 1, Rank.ENGLISH, Thing(ThingKind.VALUE, 0, 0, only(_FREE)))
        for first, last, degree in english.phrases("degrees").scan(line.words):
            if found := self._names.after(line, last):
                yield from self._with_a_name(line, first, found[0], found[1][0], degree)
        for first, last, period in english.phrases("periods").scan(line.words):
            if column := self._catalog.facts.get(types.YEAR):
                since = _MODERN if period == "modern" else self._ends(column.fact)[1] + _RECENT - _LATEST
                thing = self._in_context(line, first, Quality(column.fact, 1, PLAIN), between(column.fact, since))
                yield line.claim(first, last, Rank.ENGLISH, thing)

    def _with_a_name(self, line: Line, first: int, last: int, name: str, degree: str) -> Iterator[Claim]:
        """As in "the lowest price". To sort by a rating or a year is to put the highest first."""
        fact, (side, form) = self._names.facts.get(name), _DEGREES[degree]
        if fact and fact.type in (FactType.NUMBER, FactType.ORDERED) and not fact.safety:
            if line.word(first + 1) == "by" and name in (types.RATING, types.YEAR, types.VOTES):
                side = 1
            thing = self._thing(Quality(fact, side, form))
            yield line.claim(first, last, Rank.ENGLISH, thing, settled=line.words[first] in ("less", "fewer"))

    def _in_context(self, line: Line, first: int, quality: Quality, given: Condition | None = None) -> Thing:
        """The words before it stay outside the thing, for the tagger to read, but they choose its degree."""
        before = line.word(first - 1)
        if quality.degree == PLAIN and before in ("more", "most"):
            return self._thing(quality._replace(degree=COMPARATIVE if before == "more" else SUPERLATIVE))
        if quality.degree == PLAIN and before in ("less", "least"):
            other = quality._replace(side=-quality.side, degree=COMPARATIVE if before == "less" else SUPERLATIVE)
            return replace(self._thing(other), opposite=(), settled=True)
        thing = self._thing(quality)
        compares = before == "as" or (before == "too" and not english.negates(line.words, first))
        if quality.degree == PLAIN and compares:  # "that is too long" and "not as long" ask for a shorter one
            return replace(
                thing, opposite=self._thing(quality._replace(side=-quality.side, degree=COMPARATIVE)).options
            )
        if quality.degree == PLAIN and line.word(first + 1) == "enough" and english.negates(line.words, first):
            return replace(self._thing(quality._replace(degree=COMPARATIVE)), opposite=(), settled=True)
        return replace(thing, options=only(given)) if given else thing

    def _thing(self, quality: Quality) -> Thing:
        fact, side, degree = quality[:3]
        assert fact
        if degree == SUPERLATIVE:
            label = quality.superlatives[side > 0] or f"{'highest' if side > 0 else 'lowest'} {fact.name}"
            return Thing(ThingKind.VALUE, 0, 0, only(Condition(fact.name, label, sort=side)))
        wanted, opposite = self._range(fact, side), self._range(fact, -side)
        if fact.name == types.YEAR and side < 0:  # what is not old need not be recent
            opposite = between(fact, wanted.high + 1)
        elif fact.name == types.YEAR:
            opposite = between(fact, high=wanted.low - 1)
        elif side < 0 and fact.name != types.FAME:  # nor need what is not short be long
            opposite = between(
                fact, min(wanted.high + bool(fact.order), len(fact.order) - 1 if fact.order else math.inf)
            )
        if degree == COMPARATIVE and fact.name != types.FAME:
            wanted, opposite = replace(wanted, than=side), replace(opposite, than=-side)
        return Thing(ThingKind.VALUE, 0, 0, only(wanted), only(opposite))

    def _range(self, fact: Fact, side: int) -> Condition:
        low, high = self._ends(fact)
        condition = between(fact, high) if side > 0 else between(fact, high=low)
        if fact.name == types.FAME:
            return replace(condition, label="well known" if side > 0 else "lesser known")
        return condition

    def _find_ends(self, fact: Fact) -> tuple[float, float]:
        """Up to where a value is low in this catalogue, and from where on it is high."""
        column = self._catalog.facts.get(fact.name)
        values: np.ndarray = column.numbers if isinstance(column, Numbers) else self._catalog.fame
        low, high = np.nan_to_num(quantiles(values, *_SHARES.get(fact.name, _USUAL_SHARES))).tolist()
        return (min(low // 10 * 10 + 9, high - _RECENT - 1), high - _RECENT) if fact.name == types.YEAR else (low, high)

    def _entries(self) -> Iterator[tuple[tuple[str, ...], Quality]]:
        for scale in english.SECTIONS["qualities"]:
            names = scale["facts"].split(", ")
            fact = self._names.fact(names, FactType.NUMBER, FactType.ORDERED)
            if names[0] == types.MINUTES:
                fact = fact or next(
                    (one for one in self._names.facts.values() if one.unit in ("minutes", "hours")), None
                )
            if names == [types.FAME] and self._catalog.fame.any():
                fact = Fact(types.FAME, FactType.NUMBER)
            low, high = (" ".join([*english.listed(scale[end][-1]), ()][0]) for end in ("low", "high"))
            labels = ("worst rated", "best rated") if names == [types.RATING] else (low, high)
            for side, end in ((-1, "low"), (1, "high")):
                for degree, patterns in enumerate(scale[end]):
                    quality = Quality(fact, side, degree, names[0], labels)
                    yield from ((words, quality) for words in english.listed(patterns))
