"""Bags of words as TF-IDF vectors, whose dot product is their likeness."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from scipy import sparse

from catrec_component.catalog.words import plain_words, singular

_STEM_LETTERS = 6


def stems(text: str) -> list[str]:
    """The start of each word, so that "haunted" meets "haunting"."""
    return [singular(word)[:_STEM_LETTERS] for word in plain_words(text)]


def word_vectors(documents: Iterable[Iterable[str]]) -> sparse.csr_matrix:
    """A row of length 1 for each document, or of zeros for an empty one."""
    numbers: dict[str, int] = {}
    columns: list[int] = []
    counts: list[int] = []
    starts = [0]
    for document in map(Counter, documents):
        columns += [numbers.setdefault(word, len(numbers)) for word in document]
        counts += document.values()
        starts.append(len(columns))
    words = np.array(columns, dtype=np.int32)
    rarity = np.log1p(len(starts) / np.bincount(words))
    weights = ((1 + np.log(counts)) * rarity[words]).astype(np.float32)
    vectors = sparse.csr_matrix((weights, words, starts), shape=(len(starts) - 1, len(numbers)))
    vectors.data /= np.repeat(np.sqrt(vectors.power(2).sum(axis=1).A1), np.diff(starts))
    return vectors
