"""A small index of weighted words, which finds the documents nearest to a query."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from catrec_component.types import Floats


class WordIndex:
    """Cosine likeness between bags of words, weighted by TF-IDF."""

    def __init__(self, documents: Sequence[Sequence[str]]) -> None:
        self._size = len(documents)
        spread = Counter(word for document in documents for word in set(document))
        self._rarity = {word: math.log((self._size + 1) / count) for word, count in spread.items()}
        postings = defaultdict(list)
        for row, document in enumerate(documents):
            for word, weight in self._vector(document).items():
                postings[word].append((row, weight))
        self._postings = {word: np.array(pairs).T for word, pairs in postings.items()}

    def likeness(self, words: Sequence[str]) -> Floats:
        scores = np.zeros(self._size, dtype=np.float32)
        for word, weight in self._vector(words).items():
            rows, weights = self._postings[word]
            scores[rows.astype(np.intp)] += weight * weights
        return scores

    def _vector(self, words: Sequence[str]) -> dict[str, float]:
        counts = Counter(word for word in words if word in self._rarity)
        weights = {word: (1 + math.log(count)) * self._rarity[word] for word, count in counts.items()}
        length = math.hypot(*weights.values())
        return {word: weight / length for word, weight in weights.items()}
