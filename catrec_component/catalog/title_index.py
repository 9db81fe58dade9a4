"""Every name of every item, sorted by key: titles, other titles, and the parts that a subtitle divides them into."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from catrec_component.catalog.item_table import SEPARATOR, Catalog, cell_values
from catrec_component.catalog.words import fold_lines
from catrec_component.types import Floats

_DIVIDER = re.compile(r": | [-–—] | ?\(|\)|,? or,? (?=[A-Z(])|(?<=\w) and the (?=\S+ \S)")
_NAMES_PER_WORD = 24  # the best known ones; a word in more names than this is no clue to any
_NEAR_WORDS = 4


def allowed_typos(word: str) -> int:
    return 0 if len(word) < 4 or not word.isalpha() else 1 if len(word) < 8 else 2


def _evened(fame: Floats) -> Floats:
    """Fame bent so that the middling item has a half, whichever site's votes it rests on."""
    middle = float(np.median(fame[fame > 0])) if fame.any() else 0
    return fame ** np.float32(math.log(0.5) / math.log(middle)) if 0.5 < middle < 0.9 else fame


class NameIndex:
    """A name is a position in `keys`. Among equal keys the best known item comes first."""

    def __init__(self, catalog: Catalog) -> None:
        self._texts = list(catalog.columns["title"])
        rows = list(range(len(catalog)))
        for row, cell in enumerate(catalog.columns["aliases"]):
            if cell:
                self._texts += cell_values(cell)
                rows += [row] * (cell.count(SEPARATOR) + 1)
        self._titles, self._whole = len(catalog), len(rows)
        for at, text in enumerate(self._texts[: self._whole]):
            if ":" in text or "(" in text or " - " in text or " and the " in text or " or" in text:
                parts = [part for part in _DIVIDER.split(text) if part]
                if len(parts) > 1:
                    self._texts += parts
                    rows += [rows[at]] * len(parts)
        folded = "\n".join(text.replace("\n", " ") for text in self._texts)
        self._spaced = fold_lines(folded)
        keys = "\n".join(self._spaced).replace(" ", "").split("\n")
        fame = _evened(catalog.fame)[rows]
        self._by_fame = np.argsort(-fame, kind="stable").tolist()
        self._order = sorted(self._by_fame, key=keys.__getitem__)
        self.keys = [keys[at] for at in self._order]
        self.rows = np.array(rows, dtype=np.intp)[self._order]
        self.fame = fame[self._order]
        self.near = lru_cache(maxsize=4096)(self._near)

    def text(self, name: int) -> str:
        return self._texts[self._order[name]]

    def words(self, name: int) -> list[str]:
        return self._spaced[self._order[name]].split()

    def kind(self, name: int) -> str:
        at = self._order[name]
        return "title" if at < self._titles else "alias" if at < self._whole else "part"

    def equal_to(self, key: str) -> range:
        return range(bisect_left(self.keys, key), bisect_right(self.keys, key))

    def beginning_with(self, key: str) -> range:
        return range(bisect_left(self.keys, key), bisect_left(self.keys, key + "\U0010ffff"))

    def best_known(self, names: range, count: int) -> list[int]:
        if len(names) <= count:
            return list(names)
        return (names.start + np.argpartition(-self.fame[names.start : names.stop], count)[:count]).tolist()

    def _near(self, word: str) -> list[tuple[int, list[str], int]]:
        """The names that hold this word or one spelt nearly like it: each with its words, and that word's place."""
        typos = allowed_typos(word)
        lengths = range(len(word) - typos, len(word) + typos + 1)
        choices = [other for length in lengths for other in self._vocabulary.get((word[0], length), ())]
        found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=typos, limit=_NEAR_WORDS)
        names = [(name, self.words(name), other) for other, _, _ in found for name in self._names_by_word[other]]
        return [(name, words, words.index(other)) for name, words, other in names]

    @cached_property
    def _names_by_word(self) -> dict[str, list[int]]:
        name_at = np.argsort(self._order).tolist()
        names: dict[str, list[int]] = defaultdict(list)
        for at in self._by_fame:
            for word in self._spaced[at].split():
                if len(word) > 2 and len(holders := names[word]) < _NAMES_PER_WORD:
                    holders.append(name_at[at])
        return names

    @cached_property
    def _vocabulary(self) -> dict[tuple[str, int], list[str]]:
        """The names' words by first letter, which people seldom get wrong, and by length."""
        words = defaultdict(list)
        for word in self._names_by_word:
            words[word[0], len(word)].append(word)
        return words
