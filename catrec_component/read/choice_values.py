"""Finds the values of a catalogue's own facts, with no vocabulary: choices, ordered choices and flags."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache, cached_property, lru_cache

from catrec_component import types
from catrec_component.catalog.conditions import being, between, having
from catrec_component.catalog.facts import LEVELS, Choices, Fact, FactType, Numbers, Texts
from catrec_component.catalog.item_table import Catalog
from catrec_component.read import english
from catrec_component.read.bounds import Bounds
from catrec_component.read.fact_names import stems_of, telling
from catrec_component.read.phrases import Claim, Line, Phrases, Rank
from catrec_component.read.things import Thing, ThingKind
from catrec_component.read.titles.word_levels import RARE, WRITTEN, Lexicon
from catrec_component.types import Condition, only

Stems = tuple[str, ...]
_LINKED_ELSEWHERE = (types.CREATORS, types.PEOPLE, types.KEYWORDS, types.SERIES)
_LOOKS = ("color", "colour", "material", "finish", "pattern", "flavor", "flavour", "scent")
_MOSTLY = 0.8
_MOST_VALUES = 20_000  # of one fact; the commonest are kept
_FEW_VALUES = 300  # only such a fact's values are taken apart
_LONGEST_VALUE = 6
_CATEGORY_WEIGHT = 20
_ALTERNATIVES = re.compile(r" & | and |/|, ")
_DENYING = frozenset(("non", "no", "not", "free", "without", "anti"))
_SIZES = {
    stems_of(name): place
    for place, names in enumerate(english.SECTIONS["sizes"].split(", "))
    for name in names.split("/")
}
_RELATIONS = {"under": "below {}", "most": "{} or smaller", "over": "above {}", "least": "{} or larger"}
_ENDING = re.compile(r"(?<=\w{4})(?:ing|ed|y|able)$")


class Fit(IntEnum):
    """How a phrase answers to a value."""

    WORD = 0  # "Delhi" for "New Delhi"
    CORE = 1  # "horror" for "Horror Movies", "adventure" for "Action & Adventure"
    SYNONYM = 2
    WHOLE = 3


@dataclass
class Meaning:
    """What a phrase means in one fact."""

    fact: Fact
    fit: Fit = Fit.WORD
    label: str = ""
    values: dict[str, None] = field(default_factory=dict)
    items: int = 0


@cache
def _synonyms() -> dict[Stems, list[Stems]]:
    groups = [list(map(stems_of, group.split("/"))) for group in english.SECTIONS["same"].split(", ")]
    return {stems: group for group in groups for stems in group}


class ChoiceValues:
    def __init__(self, catalog: Catalog, wording: Mapping[str, str], bounds: Bounds, lexicon: Lexicon) -> None:
        self._catalog, self._wording, self._bounds, self._lexicon = catalog, wording, bounds, lexicon
        self._table: dict[Stems, dict[str, Meaning]] = defaultdict(dict)
        for name, column in catalog.facts.items():
            if isinstance(column, Choices) and name not in _LINKED_ELSEWHERE:
                self._add_choices(column)
            elif isinstance(column, Numbers) and column.fact.type is FactType.FLAG:
                self._add_flag(column)
            for value in column.fact.order:
                self._add(stems_of(value), column.fact, Fit.WHOLE, value, value, 0)
        self._phrases = Phrases((stems, sorted(by.values(), key=_likelihood)) for stems, by in self._table.items())
        # A shop states a colour only for the products that come in several. The others say theirs in words.
        self._sparse = {name for name in _LOOKS if name in catalog.facts and catalog.facts[name].known.mean() < _MOSTLY}
        self._is_in_prose = lru_cache(maxsize=1024)(self._find_in_prose)

    @property
    def words(self) -> list[str]:
        """Those that are worth mending a slip for."""
        return [word for stems, by in self._table.items() if any(one.fit for one in by.values()) for word in stems]

    def claims(self, line: Line) -> Iterator[Claim]:
        for first, last, meanings in self._phrases.scan(line.stems):
            if claim := self._named(line, first, last, meanings) or self._bare(line, first, last, meanings):
                yield self._sizes(line, claim, meanings[0])

    def _sizes(self, line: Line, claim: Claim, meaning: Meaning) -> Claim:
        """The sizes of "M or larger", where items come in several."""
        column, place = self._catalog.choices(meaning.fact.name), _SIZES.get(stems_of(meaning.label))
        if not column or place is None:
            return claim
        bound = self._bounds.around(line, line.at(claim.start), line.at(claim.end))
        low, high = _ends(bound.relation, place, len(_SIZES))
        if low == high:
            return claim
        values = tuple(value for value in column.values if low <= _SIZES.get(stems_of(value), math.nan) <= high)
        label = f"{meaning.fact.name} {_RELATIONS[bound.relation].format(meaning.label)}"
        thing = Thing(ThingKind.VALUE, 0, 0, only(Condition(meaning.fact.name, label, values)), settled=bound.settled)
        return line.claim(bound.first, bound.last, claim.rank, thing)

    def _named(self, line: Line, first: int, last: int, meanings: list[Meaning]) -> Claim | None:
        """A value with its fact's name beside it: "size M", "a sad ending", "R-rated"."""
        before, after = self._bounds.names.before(line, first), self._bounds.names.after(line, last)
        for meaning in meanings:
            if meaning.fact.order:
                bound = self._bounds.around(line, first, last)
                if meaning.fact.name in bound.named and (
                    line.words[first] not in ("a", "i") or line.has_capital(first)
                ):
                    return self._ordered(line, first, last, meaning)
            elif after and meaning.fact.name in after[1] and meaning.fact.name != types.CATEGORIES:
                return line.claim(first, after[0], Rank.VALUE, self._thing(meaning))
            elif before and meaning.fact.name in before[1] and meaning.fact.name != types.CATEGORIES:
                return line.claim(before[0], last, Rank.VALUE, self._thing(meaning))
        return None

    def _bare(self, line: Line, first: int, last: int, meanings: list[Meaning]) -> Claim | None:
        """Without its fact's name, a value must not be something that people say anyway."""
        meaning, words = meanings[0], line.words[first:last]
        fact, is_category = meaning.fact, meaning.fact.name == types.CATEGORIES
        ordinary = all(word in english.COMMON or word.isdigit() for word in words)
        level = self._lexicon.ordinariness(tuple(words))
        if fact.type is FactType.FLAG and line.words[max(first - 2, 0) : first] == ["out", "of"]:
            return line.claim(first - 2, last, Rank.VALUE, Thing(ThingKind.VALUE, 0, 0, only(being(fact, False))))
        if is_category and meaning.fit and not ordinary:
            rank = Rank.CATEGORY if meaning.fit is Fit.WHOLE else Rank.VALUE
            return line.claim(first, last, rank, self._thing(meaning))
        if ordinary and not (is_category and meaning.fit is Fit.WHOLE and words == meaning.label.lower().split()):
            return None
        if len(words) == 1 and len(words[0]) == 1:
            is_letter = line.text[line.starts[first]].isupper() and words[0] not in "ai"
            if not is_letter or fact.order:
                return self._ordered(line, first, last, meaning, guessed=True) if is_letter else None
        if fact.order:
            shared = sum(bool(other.fact.order) for other in meanings) > 1
            return (
                None
                if shared
                else self._ordered(line, first, last, meaning, guessed=level > RARE and len(words[0]) > 2)
            )
        if fact.hidden and len(words) == 1:
            return None
        is_name = meaning.label[:1].isupper() and (meaning.fit <= Fit.CORE or self._is_large(fact)) and not is_category
        if is_name and level and not line.has_capital(first) and self._is_in_prose(" ".join(words)):
            return None  # "legendary" is not Legendary Pictures
        thing = replace(self._thing(meaning), soft=not meaning.fit, guessed=not meaning.fit or level > RARE)
        return line.claim(first, last, Rank.VALUE if meaning.fit else Rank.GUESS, thing)

    def _thing(self, meaning: Meaning) -> Thing:
        if meaning.fact.type is FactType.FLAG:
            return Thing(ThingKind.VALUE, 0, 0, only(being(meaning.fact)))
        values = tuple(meaning.values)
        label = values[0].rpartition(LEVELS)[2].strip() if len(values) == 1 else meaning.label
        condition = replace(having(meaning.fact.name, label, self._wording), values=values)
        if meaning.fact.name in self._sparse:
            in_words = Condition(types.TOPIC, condition.label, (label.lower(),))
            return Thing(ThingKind.VALUE, 0, 0, ((condition,), (in_words,)))
        return Thing(ThingKind.VALUE, 0, 0, only(condition))

    def _ordered(self, line: Line, first: int, last: int, meaning: Meaning, guessed: bool = False) -> Claim:
        """An ordered value is just that, unless words such as "at most" make it the end of a range."""
        fact, bound = meaning.fact, self._bounds.around(line, first, last)
        place = fact.order.index(meaning.label)
        condition = between(fact, *_ends(bound.relation, place, len(fact.order) - 1))
        if template := self._wording.get(fact.name):
            edge = condition.high if math.isinf(condition.low) else condition.low
            suffix = " at most" if math.isinf(condition.low) else " or above" if math.isinf(condition.high) else ""
            condition = replace(condition, label=template.replace("{}", fact.order[int(edge)]) + suffix)
        core = line.span(first, last)
        if bound.relation in _RELATIONS or fact.name in bound.named:
            first, last, guessed = bound.first, bound.last, False
        thing = Thing(ThingKind.VALUE, 0, 0, only(condition), guessed=guessed, settled=bound.settled)
        if bound.relation not in _RELATIONS and place and (fact.safety or fact.name == types.CERTIFICATE):
            thing = replace(thing, opposite=only(between(fact, high=place - 1)))  # whoever refuses R refuses NC-17
        return line.claim(first, last, Rank.VALUE, thing)._replace(core=core)

    def _is_large(self, fact: Fact) -> bool:
        column = self._catalog.choices(fact.name)
        return column is not None and len(column.values) > _FEW_VALUES

    def _find_in_prose(self, phrase: str) -> bool:
        """Whether the catalogue's own texts have these words in lower case, so that they are no name."""
        return f" {phrase} " in self._prose

    @cached_property
    def _prose(self) -> str:
        texts = (column.texts for column in self._catalog.facts.values() if isinstance(column, Texts))
        return " ".join(text for column in texts for text in column[:_MOST_VALUES])

    def _add(self, stems: Stems, fact: Fact, fit: Fit, label: str, value: str, items: int) -> None:
        if not 0 < len(stems) <= _LONGEST_VALUE:
            return
        forms = {stems: fit} | {("".join(stems),): fit for _ in range(len(stems) == 2)}
        forms = {other: min(fit, Fit.SYNONYM) for other in _synonyms().get(stems, ()) if fit} | forms
        for form, how in forms.items():
            meaning = self._table[form].setdefault(fact.name, Meaning(fact, how, label))
            if how > meaning.fit:
                meaning.fit, meaning.label = how, label
            meaning.values[value] = None
            meaning.items += items

    def _add_choices(self, column: Choices) -> None:
        fact, counts, few = column.fact, column.counts.tolist(), len(column.values) <= _FEW_VALUES
        counted = [(column.values[code], counts[code]) for code in (-column.counts).argsort()[:_MOST_VALUES].tolist()]
        if fact.name == types.CATEGORIES:
            counted += [(name, 0) for name in self._catalog.categories if name not in column.code_of]
        levels = [(level.strip(), count) for value, count in counted for level in value.split(LEVELS)]
        words = []
        for value, count in levels:
            stems = stems_of(value)
            self._add(stems, fact, Fit.WHOLE, value, value, count)
            if len(stems) > 1 and (few or fact.name == types.CATEGORIES) and _DENYING.isdisjoint(stems):
                for part in _ALTERNATIVES.split(value):
                    label = " ".join(word for word in part.split() if telling(stems_of(word)))
                    self._add(core := stems_of(label), fact, Fit.CORE, label, value, count)
                    words += [(word, word == core[-1], value, count) for word in core if len(core) > 1]
                    if len(core) > 2 and fact.name == types.CATEGORIES:  # "stand-up"
                        self._add(core[:-1], fact, Fit.CORE, label.rpartition(" ")[0], value, count)
        for word, is_head, value, count in words:
            own = self._table.get((word,), {}).get(fact.name)
            if own and own.fit:
                if is_head and fact.name == types.CATEGORIES and word != "fiction":  # "Stand-Up Comedy" is a comedy
                    own.values[value] = None
            elif (
                len(word) > 3
                and word not in self._bounds.names.nouns
                and (fact.name == types.CATEGORIES or self._lexicon.level(word) <= WRITTEN)
            ):
                self._add((word,), fact, Fit.WORD, word.title(), value, count)

    def _add_flag(self, column: Numbers) -> None:
        """A flag goes by its heading, and by any form of its last telling word: "delivers" for "online delivery"."""
        fact, stems, count = column.fact, stems_of(column.fact.name), int((column.numbers == 1).sum())
        core = telling(stems)
        self._add(stems, fact, Fit.WHOLE, fact.name, fact.name, count)
        if len(core) > 1:
            self._add(core, fact, Fit.WHOLE, fact.name, fact.name, count)
            self._add((_ENDING.sub("", core[-1]), "a", core[0]), fact, Fit.WHOLE, fact.name, fact.name, count)
        if core and _DENYING.isdisjoint(stems):
            root = _ENDING.sub("", core[-1])
            for form in {
                core[-1],
                *(root + ending for ending in ("", "ing", "ed", "y", "able")),
            } - self._bounds.names.nouns:
                self._add((form,), fact, Fit.SYNONYM, fact.name, fact.name, count)


def _ends(relation: str, place: int, top: int) -> tuple[float, float]:
    """The places in an order that a relation to one of them leaves."""
    if relation in ("under", "most"):
        return -math.inf, max(place - (relation == "under"), 0)
    return (min(place + (relation == "over"), top), math.inf) if relation in _RELATIONS else (place, place)


def _likelihood(meaning: Meaning) -> tuple[bool, int, int]:
    """Sorts the likeliest meaning first: a category, unless far more items have the other."""
    weight = _CATEGORY_WEIGHT if meaning.fact.name == types.CATEGORIES else 1
    return meaning.fact.hidden, -meaning.fit, -weight * (meaning.items + 1)
