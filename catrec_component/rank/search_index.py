"""The index that descriptions are matched against. It keeps no word order, so no sentence can be read back."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from catrec_component.types import Floats, Rows

SEARCH = "search.safetensors"
LEVELS = 15  # an item has a word at a level from 1 to this
_LEVEL_BITS = 4
_LONGEST_GAP = 4095


@dataclass(frozen=True, eq=False)
class SearchIndex:
    """Words are numbered in the order of their `keys`, which are from `search_words.key_of`.

    The postings of word w are `postings[starts[w]:starts[w + 1]]`. Each has twelve bits for the gap from the previous
    row and four for the level. A longer gap is bridged by postings of level 0.
    """

    keys: NDArray[np.uint32]
    weights: NDArray[np.float16]  # how telling each word is in a description, from 0 to about 1
    starts: NDArray[np.uint32]
    postings: NDArray[np.uint16]
    vector_numbers: NDArray[np.int16]  # each word's place in `word_vectors`; -1 for a rare word, which has none
    word_vectors: NDArray[np.int8]
    word_scales: Floats  # one for each of `word_vectors`
    item_vectors: NDArray[np.int8]
    item_scale: Floats  # one for each dimension

    @classmethod
    def load(cls, file: Path) -> "SearchIndex":
        return cls(**safetensors.numpy.load_file(file))

    def dump(self) -> bytes:
        return safetensors.numpy.save(vars(self))

    def numbers_of(self, keys: list[int]) -> Rows:
        """Each key's word, or -1 where the index lacks it."""
        if not len(self.keys):
            return np.full(len(keys), -1)
        wanted = np.array(keys, dtype=np.uint32)
        places = np.minimum(np.searchsorted(self.keys, wanted), len(self.keys) - 1)
        return np.where(self.keys[places] == wanted, places, -1)

    def items_with(self, word: int) -> tuple[Rows, Rows]:
        """The rows in order, and their levels. Where a row comes twice, the second time counts."""
        postings = self.postings[self.starts[word] : self.starts[word + 1]]
        return np.cumsum(postings >> _LEVEL_BITS, dtype=np.intp), postings & LEVELS

    def vector_of(self, words: Rows, weights: Floats) -> Floats:
        numbers = self.vector_numbers[words]
        return (weights * self.word_scales[numbers] * (numbers >= 0)) @ self.word_vectors[numbers]


def packed(rows: Rows, levels: Rows) -> NDArray[np.uint16]:
    """The postings of one word. `rows` is in order."""
    bridges, gaps = np.divmod(np.diff(rows.astype(np.int64), prepend=0), _LONGEST_GAP)
    postings = np.full(len(rows) + int(bridges.sum()), _LONGEST_GAP << _LEVEL_BITS, dtype=np.uint16)
    postings[np.cumsum(bridges + 1) - 1] = gaps << _LEVEL_BITS | levels
    return postings


def joined(postings: list[NDArray[np.uint16]]) -> tuple[NDArray[np.uint32], NDArray[np.uint16]]:
    """An index's `starts` and `postings`, from those of each word."""
    starts = np.cumsum([0, *map(len, postings)]).astype(np.uint32)
    return starts, np.concatenate([np.zeros(0, np.uint16), *postings])
