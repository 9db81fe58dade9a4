"""Every name of every item, sorted by key: titles, other titles, and the parts that a subtitle divides them into."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import count

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from catrec_component import types
from catrec_component.catalog.item_table import SEPARATOR, Catalog, cell_values
from catrec_component.catalog.word_index import Postings
from catrec_component.catalog.words import fold_lines, squeezed_lines
from catrec_component.types import Floats, Rows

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
        self._catalog = catalog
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

    def best_known(self, names: range, most: int) -> list[int]:
        if len(names) <= most:
            return list(names)
        return (names.start + np.argpartition(-self.fame[names.start : names.stop], most)[:most]).tolist()

    def _near(self, word: str) -> list[tuple[int, list[str], int]]:
        """The names that hold this word or one spelt nearly like it: each with its words, and that word's place."""
        typos = allowed_typos(word)
        lengths = range(len(word) - typos, len(word) + typos + 1)
        choices = [other for length in lengths for other in self._vocabulary.get((word[0], length), ())]
        found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=typos, limit=_NEAR_WORDS)
        names = [(name, self.words(name), other) for other, _, _ in found for name in self._holders(other)]
        return [(name, words, words.index(other)) for name, words, other in names]

    def _holders(self, word: str) -> list[int]:
        codes, postings, names = self._by_word
        return names[postings.of(codes[word])[:_NAMES_PER_WORD]].tolist()

    @cached_property
    def _by_word(self) -> tuple[dict[str, int], Postings, Rows]:
        """All the names' words, the best known names first: each word's code, where it stands, and in which name."""
        codes: dict[str, int] = defaultdict(count().__next__)
        words = " | ".join([self._spaced[at] for at in self._by_fame]).split()
        coded = np.fromiter(map(codes.__getitem__, words), np.int32, len(words))
        names = np.argsort(self._order)[self._by_fame][np.cumsum(coded == codes["|"])]
        return codes, Postings(coded, len(codes)), names

    @cached_property
    def people(self) -> dict[str, str]:
        """Each person by the letters of their name alone, so that "De Niro" is "deniro"."""
        columns = filter(None, map(self._catalog.choices, (types.PEOPLE, types.CREATORS)))
        names = [name for column in columns for name in reversed(column.values)]
        return dict(zip(squeezed_lines(names), names, strict=False))

    @cached_property
    def _vocabulary(self) -> dict[tuple[str, int], list[str]]:
        """The names' words by first letter, which people seldom get wrong, and by length."""
        words = defaultdict(list)
        for word in self._by_word[0]:
            if len(word) > 2:
                words[word[0], len(word)].append(word)
        return words
