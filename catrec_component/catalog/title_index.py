"""Looks up the names of items by their keys or by one word, and people by their letters."""

from bisect import bisect_left, bisect_right
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.name_tables import KINDS, initial_and_length, people_of
from catrec_component.catalog.packing import name_tables

_NEAR_WORDS = 4


def allowed_typos(word: str) -> int:
    return 0 if len(word) < 4 or not word.isalpha() else 1 if len(word) < 8 else 2


class NameIndex:
    """A name is a position in `keys`, `rows` and `fame`."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._tables = catalog, name_tables(catalog)
        self.keys, self.rows, self.fame = self._tables.keys, self._tables.rows, self._tables.fame
        self.near = lru_cache(maxsize=4096)(self._near)

    def text(self, name: int) -> str:
        return self._tables.texts[name]

    def words(self, name: int) -> list[str]:
        return self._tables.spaced[name].split()

    def kind(self, name: int) -> str:
        return KINDS[self._tables.kinds.item(name)]

    def equal_to(self, key: str) -> range:
        return range(bisect_left(self.keys, key), bisect_right(self.keys, key))

    def beginning_with(self, key: str) -> range:
        return range(bisect_left(self.keys, key), bisect_left(self.keys, key + "\U0010ffff"))

    def best_known(self, names: range, most: int) -> list[int]:
        if len(names) <= most:
            return list(names)
        return (names.start + np.argpartition(-self.fame[names.start : names.stop], most)[:most]).tolist()

    def _near(self, word: str) -> list[tuple[int, list[str], int]]:
        """The names that hold this word or one spelt nearly like it: each with its words, and that word's place."""
        typos, words = allowed_typos(word), self._tables.words
        first = bisect_left(words, (word[0], len(word) - typos), key=initial_and_length)
        choices = words[first : bisect_right(words, (word[0], len(word) + typos), first, key=initial_and_length)]
        found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=typos, limit=_NEAR_WORDS)
        names = [(name, self.words(name), other) for other, _, at in found for name in self._holders(first + at)]
        return [(name, words, words.index(other)) for name, words, other in names]

    def _holders(self, word: int) -> list[int]:
        starts = self._tables.holder_starts
        return self._tables.holders[starts[word] : starts[word + 1]].tolist()

    @cached_property
    def people(self) -> dict[str, str]:
        """Each person by the letters of their name alone, so that "De Niro" is "deniro"."""
        return dict(zip(self._tables.people_keys, people_of(self._catalog), strict=False))
