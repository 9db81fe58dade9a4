"""Finds the catalogue's people: by full name, misspelt too, and the well-known ones by surname alone."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.words import ARTICLES, plain_words, squeezed_lines
from catrec_component.read import english
from catrec_component.read.fact_names import FactNames
from catrec_component.read.phrases import Claim, Line, Rank
from catrec_component.read.spelling import sound
from catrec_component.read.things import Thing, ThingKind
from catrec_component.read.titles import TitleFinder
from catrec_component.read.titles.word_levels import COMMON, RARE
from catrec_component.types import Condition, only

_KNOWN, _FAMOUS = 4000, 700  # how many people can be misspelt, and how many go by a surname that is also a word
_LEADS = {types.CREATORS: 2, types.PEOPLE: 3}  # how many of an item's people share its fame
_LONGEST_NAME = 5
_PARTICLES = frozenset(("de", "del", "van", "von", "di", "da", "le", "la", "du"))
_COMPARING = {"same": 1, "that": 1, "this": 1, "its": 1, "other": -1, "another": -1, "different": -1}
_PRONOUNS = dict.fromkeys(("he", "him", "his", "she", "her", "hers"), ("that person", 1))
_PRONOUNS |= {f"{word} else": ("another person", -1) for word in ("someone", "somebody", "anyone", "anybody")}
_BEFORE_A_CREDIT = frozenset("has did does is was by with without of from forget skip drop leave mind".split())  # noqa: SIM905


def pronoun(phrase: str, before: str) -> Thing | None:
    """The "him" of "more by him", whose name the conversation must supply. That of "a gift for him" is a companion."""
    label, than = _PRONOUNS.get(phrase.lower(), ("", 0))
    if not than or (than > 0 and _BEFORE_A_CREDIT.isdisjoint(before.lower().split()[-1:])):
        return None
    return Thing(ThingKind.PERSON, 0, 0, only(Condition(types.PERSON, label, than=than)))


class People:
    def __init__(self, catalog: Catalog, names: FactNames, titles: TitleFinder) -> None:
        self._catalog, self._names, self._lexicon, self._index = catalog, names, titles.lexicon, titles.index
        self._columns = list(filter(None, map(catalog.choices, _LEADS)))
        self._misspelt = lru_cache(maxsize=4096)(self._nearest)
        self._spelt_about = lru_cache(maxsize=1024)(self._known_of_about)
        self._misspelt_surname = lru_cache(maxsize=4096)(self._nearest_surname)

    def claims(self, line: Line) -> Iterator[Claim]:
        yield from self._comparisons(line)
        odd = [
            word.isalpha() and word not in english.COMMON and self._lexicon.level(word) < COMMON + 3
            for word in line.words
        ]
        for first, word in enumerate(line.words if self._columns else ()):
            if True in odd[first : first + 2] and word.isalpha() and word not in ARTICLES:
                yield from self._full_name(line, first)
            if odd[first] and len(word) > 2:
                yield from self._surname(line, first)

    def resolve(self, line: Line) -> Thing | None:
        """The person whom a whole phrase names, when the phrase is known to be meant as a name."""
        words = [word for word in line.words if word.isalnum()]
        key = "".join(words)
        if not key or not self._columns:
            return None
        name = self._index.people.get(key) or self._index.people.get(key.removesuffix("s"))
        if not name and len(words) == 1:
            name = self._bearer(key) or self._any_surnames.get(key) or self._misspelt_surname(key, shortest=5)
            if self._lexicon.level(key) > RARE and self._known.get(name or "", _KNOWN) >= _FAMOUS:
                return None  # "the samurai guy" is no comedian of that surname
        name = name or (self._misspelt(words[0], "".join(words[1:])) if len(words) > 1 else None)
        return _person(name) if name else None

    def _comparisons(self, line: Line) -> Iterator[Claim]:
        """Phrases such as "the same director" name a value that the conversation must supply, of any choice."""
        for at, word in enumerate(line.words):
            if (than := _COMPARING.get(word)) and (found := self._names.after(line, at + 1)):
                name = found[1][0]
                plain = line.word(at + 1) in ("of", "in", "on", "people") or name in (types.CATEGORIES, types.KEYWORDS)
                if (
                    self._catalog.choices(name)
                    and not plain
                    and (name in _LEADS or word in ("same", "different", "another"))
                ):
                    noun = line.lowered[slice(*line.span(at + 1, found[0]))]
                    condition = Condition(
                        name, f"{'the same' if than > 0 else 'another'} {noun.removesuffix('s')}", than=than
                    )
                    kind = ThingKind.PERSON if name in _LEADS else ThingKind.VALUE
                    yield line.claim(at, found[0], Rank.PERSON, Thing(kind, 0, 0, only(condition)))

    def _full_name(self, line: Line, first: int) -> Iterator[Claim]:
        words = line.words
        for last in range(min(first + _LONGEST_NAME, len(words)), first + 1, -1):
            key = "".join(words[first:last])
            name = self._index.people.get(key) or self._index.people.get(key.removesuffix("s"))
            parts = plain_words(name) if name else ()
            if name and len(parts) > 1 and (parts[0] == words[first] or len(parts) != last - first):
                everyday = all(self._lexicon.level(word) > RARE for word in words[first:last])
                guessed = everyday and name not in self._known and not line.has_capital(last - 1)
                yield self._claim(line, first, last, name, guessed)
                return
        second = line.word(first + 1)
        if second.isalpha() and second not in english.COMMON and (name := self._misspelt(words[first], second)):
            yield self._claim(line, first, first + 2, name, guessed=True)

    def _surname(self, line: Line, at: int) -> Iterator[Claim]:
        word, first = line.words[at], at - (line.word(at - 1) in _PARTICLES)
        before, capital = line.word(first - 1), line.has_capital(at)
        by_role = before == "by" or self._role(line, first) != types.PERSON
        is_strange = (
            before.isalpha() and not self._lexicon.level(before) and line.text[line.starts[first - 1]].isupper()
        )
        if not by_role and (is_strange or before in self._first_names):
            return  # somebody else's surname
        name = self._bearer(word)
        if not name and by_role and " " not in self._index.people.get(word, " "):
            name = self._index.people[word]  # Cher
        if not name:
            if name := self._misspelt_surname(word):
                yield self._claim(line, first, at + 1, name, guessed=True)
            return
        listed = not english.word_set("name_words").isdisjoint((word, word.removesuffix("s")))
        famous = self._known.get(name, _KNOWN) < _FAMOUS
        is_word = listed or (not famous and self._lexicon.level(word) > 0)
        if not is_word or by_role or (capital and famous) or (before == "with" and " " not in name):
            yield self._claim(
                line,
                first,
                at + 1,
                name,
                guessed=is_word or not (capital or (famous and (len(word) > 4 or first < at))),
            )

    def _claim(self, line: Line, first: int, last: int, name: str, guessed: bool) -> Claim:
        role = self._role(line, first)
        column = self._catalog.choices(role)
        thing = _person(name, role if column and name in column.code_of else types.PERSON)
        return line.claim(
            first, last, Rank.PERSON if last > first + 1 and not guessed else Rank.GUESS, thing, guessed=guessed
        )

    def _role(self, line: Line, first: int) -> str:
        """The fact that is named before a person, as in "directed by" and "starring"."""
        found = self._names.before(line, first - (line.word(first - 1) == "by"))
        return found[1][0] if found and found[1][0] in _LEADS else types.PERSON

    def _bearer(self, word: str) -> str | None:
        return self._surnames.get(word) or self._surnames.get(word.removesuffix("s"))

    def _nearest(self, first: str, last: str) -> str | None:
        """A well-known person whose name is a slip or two away. Two real words may differ by one slip only."""
        ordinary, level = first in english.COMMON, self._lexicon.level
        if len(first + last) < 7 or (ordinary and level(last) and len(first + last) < 10):
            return None
        slips = 1 if ordinary or (level(first) and level(last)) else 2 + (len(first + last) > 12)
        keys, names = self._spelt_about(first[0], len(first + last), slips)
        found = process.extractOne(first + last, keys, scorer=OSA.distance, score_cutoff=slips)
        return names[found[2]] if found else None

    def _known_of_about(self, initial: str, length: int, slips: int) -> tuple[list[str], list[str]]:
        """The keys and the names of the well-known people that so many slips could lead to."""
        people = self._known_by_initial.get(initial, {})
        names = [name for name, key in people.items() if abs(len(key) - length) <= slips]
        return [people[name] for name in names], names

    def _nearest_surname(self, word: str, shortest: int = 7) -> str | None:
        """A famous surname that sounds like the word, or has its letters: "Scorcese" is one, "Bresson" is not."""
        level = self._lexicon.level(word)
        if len(word) < shortest or level == 1 or level > RARE + 2:
            return None
        slips = 1 if level else 2 + (len(word) > 11)
        surnames = self._famous_surnames.get(word[0], ())
        found = process.extractOne(word, surnames, scorer=OSA.distance, score_cutoff=slips)
        if not found or word in self._any_surnames:
            return None
        alike = sound(word) == sound(found[0]) or sorted(word) == sorted(found[0]) or len(found[0]) > 8 + found[1]
        return self._surnames[found[0]] if alike else None

    @cached_property
    def _known(self) -> dict[str, int]:
        """The place of each of the best-known people, by the fame of the items that they made or lead."""
        scores: dict[str, float] = {}
        for column in self._columns:
            leads = np.arange(len(column.codes)) - column.starts[column.owners] < _LEADS[column.fact.name]
            weights = (self._catalog.fame**4 + 0.01)[column.owners] * leads
            sums = np.bincount(column.codes, weights, len(column.values))
            for code in np.argsort(-sums, kind="stable")[:_KNOWN].tolist():
                scores[column.values[code]] = scores.get(column.values[code], 0) + sums[code]
        return {name: place for place, name in enumerate(sorted(scores, key=scores.__getitem__, reverse=True)[:_KNOWN])}

    @cached_property
    def _known_by_initial(self) -> dict[str, dict[str, str]]:
        table: dict[str, dict[str, str]] = {}
        for name, key in zip(self._known, squeezed_lines(self._known), strict=True):
            table.setdefault(key[:1], {})[name] = key
        return table

    @cached_property
    def _surnames(self) -> dict[str, str]:
        """Each surname goes to its best-known bearer."""
        return _by_surname(list(self._known))

    @cached_property
    def _first_names(self) -> frozenset[str]:
        """Those that are no everyday words."""
        names = frozenset(name.partition(" ")[0].lower() for name in self._known if " " in name)
        return names - english.COMMON - english.word_set("name_words") - self._surnames.keys()

    @cached_property
    def _any_surnames(self) -> dict[str, str]:
        return _by_surname([self._columns[0].values[code] for code in (-self._columns[0].counts).argsort().tolist()])

    @cached_property
    def _famous_surnames(self) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        for surname, name in self._surnames.items():
            if self._known[name] < _FAMOUS:
                table.setdefault(surname[:1], []).append(surname)
        return table


def _by_surname(names: list[str]) -> dict[str, str]:
    """Of those who share a surname, the first one gets it."""
    surnames = squeezed_lines(name.removesuffix(" Jr.").rpartition(" ")[2] for name in reversed(names))
    return dict(zip(surnames, reversed(names), strict=False))


def _person(name: str, fact: str = types.PERSON) -> Thing:
    return Thing(ThingKind.PERSON, 0, 0, only(Condition(fact, name, (name,))))
