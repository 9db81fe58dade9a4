"""Finds the catalogue's people: by full name, misspelt too, and the well-known ones by surname alone."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import cast

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from catrec_component.catalog.item_table import SEPARATOR, Catalog, cell_values
from catrec_component.read import english
from catrec_component.read.tokens import Token, fold, merged, replaced
from catrec_component.read.wishes import Condition, Role, only

FAMOUS_ITEMS = 3000  # the people of these are the well-known ones
FAMOUS_PEOPLE = 700
LONGEST_NAME = 5
_PARTICLES = frozenset(("de", "del", "van", "von", "di", "da", "le", "la", "du"))
_ROLE_WORDS = frozenset(("by", "CAST", "MAKER", "starring", "featuring"))
_LEADS = _ROLE_WORDS | {
    "", "with", "from", "a", "an", "any", "some", "no", "not", "without", "of", "like", "love", "hate", "or", "and",
    "about", "more", "by", "is", "but", "except", "stand", ",", ".", "early", "me", "the", "good", "another",
}  # fmt: skip


def _squeezed(names: str) -> str:
    """Names as they are compared: folded, and without spaces or marks, so that "De Niro" is "deniro"."""
    names = fold(names)
    for mark in " .'’-,":
        names = names.replace(mark, "")
    return names


class PeopleFinder:
    def __init__(self, catalog: Catalog, known_words: frozenset[str], is_word: Callable[[str], bool]) -> None:
        self._catalog = catalog
        self._known = known_words
        self._is_word = is_word
        self._misspelt = lru_cache(maxsize=4096)(self._nearest)

    def tag_surnames(self, tokens: list[Token], text: str) -> list[Token]:
        return replaced(tokens, self._surnames_in(tokens, text))

    def is_surname(self, word: str) -> bool:
        return word in self._surnames or word.removesuffix("s") in self._surnames

    def is_misspelt_surname(self, word: str) -> bool:
        return self._near_surname(word, slips=1) is not None

    def _near_surname(self, word: str, slips: int) -> str | None:
        """The list of words comes from chat and has its commonest slips, so a word counts where it only swaps two
        letters of the name."""
        if len(word) <= 6:
            return None
        is_word = self._is_word(word)
        surnames = self._surnames_by_initial.get(word[0], ())
        found = process.extractOne(word, surnames, scorer=OSA.distance, score_cutoff=1 if is_word else slips)
        return self._surnames[found[0]] if found and (not is_word or sorted(word) == sorted(found[0])) else None

    def tag_roles(self, tokens: list[Token]) -> list[Token]:
        """Phrases such as "the same director" name a person whom the conversation must supply."""
        found = english.phrases("its_people").scan([token.word for token in tokens])
        people = ((a, b, Condition("person", "", role=cast(Role, role), than=1)) for a, b, role in found)
        return replaced(tokens, ((a, b, merged(tokens[a:b], "PERSON", only(person))) for a, b, person in people))

    def full_names(self, tokens: list[Token]) -> Iterator[tuple[int, int, Token]]:
        words = [token.word for token in tokens]
        odd = [word.isalpha() and word.islower() and word not in self._known for word in words]
        free = 0
        for start in range(len(words) - 1):
            if start < free or not (odd[start] or odd[start + 1]) or not words[start].islower():
                continue
            for end in range(min(start + LONGEST_NAME, len(words)), start + 1, -1):
                if name := self._named(words[start:end]):
                    free = end
                    yield start, end, _person(tokens[start:end], name)
                    break

    def _named(self, words: list[str]) -> str | None:
        key = "".join(words)
        name = self._everyone.get(key) or self._everyone.get(key.removesuffix("s"))
        if name and fold(name).startswith(words[0]) and (" " in name or "-" in name):
            return name
        if len(words) == 2 and len(key) > 6 and all(map(str.isalpha, words)) and words[1] not in self._known:
            return self._misspelt(*words)
        return None

    def _nearest(self, first: str, last: str) -> str | None:
        """A well-known person whose name is a slip or two away. Two real words may differ by one slip only."""
        ordinary = first in english.word_set("common")
        if ordinary and self._is_word(last) and len(first + last) < 10:
            return None
        slips = 1 if ordinary or (self._is_word(first) and self._is_word(last)) else 2 + (len(first + last) > 12)
        names = self._famous_by_initial.get(first[0], {})
        found = process.extractOne(first + last, names, scorer=OSA.distance, score_cutoff=slips)
        return found[2] if found else None

    def _surnames_in(self, tokens: list[Token], text: str) -> Iterator[tuple[int, int, Token]]:
        for at, token in enumerate(tokens):
            word = token.word
            if len(word) < 3 or not word.islower() or not word.isalpha() or word in self._known:
                continue
            start = at - (at > 0 and tokens[at - 1].word in _PARTICLES)
            before = tokens[start - 1].word if start else ""
            if before not in _LEADS and before.islower() and before not in self._known:
                continue  # somebody else's surname
            if word in english.word_set("name_words") or word.removesuffix("s") in english.word_set("name_words"):
                capital = text[token.start].isupper() and before not in ("", ".", "?") and not text.isupper()
                if not capital and before not in _ROLE_WORDS:
                    continue
            name = self._surnames.get(word) or self._surnames.get(word.removesuffix("s"))
            if not name and before in ("with", *_ROLE_WORDS) and " " not in self._everyone.get(word, " "):
                name = self._everyone[word]  # Madonna
            if name := name or self._near_surname(word, slips=1 + (len(word) > 8) + (len(word) > 11)):
                yield start, at + 1, _person(tokens[start : at + 1], name)

    @cached_property
    def _everyone(self) -> dict[str, str]:
        cells = filter(None, (*self._catalog.columns["creators"], *self._catalog.columns["people"]))
        names = list(dict.fromkeys(SEPARATOR.join(cells).split(SEPARATOR)))[::-1]
        return dict(zip(_squeezed(SEPARATOR.join(names)).split(SEPARATOR), names, strict=False))

    @cached_property
    def _famous(self) -> list[str]:
        """The best-known people first, by the fame of the items that they made or lead."""
        fame, columns = self._catalog.fame, self._catalog.columns
        rows = np.argsort(-fame, kind="stable")[:FAMOUS_ITEMS]
        scores: Counter[str] = Counter()
        for row, weight in zip(rows.tolist(), (fame[rows] ** 4 + 0.01).tolist(), strict=True):
            for name in cell_values(columns["creators"][row])[:2] + cell_values(columns["people"][row])[:3]:
                scores[name] += weight
        return [name for name, _ in scores.most_common(FAMOUS_ITEMS)]

    @cached_property
    def _famous_by_initial(self) -> dict[str, dict[str, str]]:
        table: dict[str, dict[str, str]] = {}
        for name, key in zip(self._famous, _squeezed(SEPARATOR.join(self._famous)).split(SEPARATOR), strict=False):
            table.setdefault(key[:1], {})[name] = key
        return table

    @cached_property
    def _surnames(self) -> dict[str, str]:
        """Each surname goes to its best-known bearer."""
        surnames = {}
        for name in reversed(self._famous[:FAMOUS_PEOPLE]):
            if parts := name.removesuffix(" Jr.").split():
                surnames[_squeezed(parts[-1])] = name
        return surnames

    @cached_property
    def _surnames_by_initial(self) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        for surname in self._surnames:
            table.setdefault(surname[:1], []).append(surname)
        return table


def _person(tokens: list[Token], name: str) -> Token:
    return merged(tokens, "PERSON", only(Condition("person", name)))
