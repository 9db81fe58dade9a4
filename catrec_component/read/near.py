"""Near words, for a catalogue whose vocabulary names no synonyms: "noodles" for Pasta, "sweet" for Dessert."""

from functools import cached_property, lru_cache

import numpy as np

from catrec_component.rank.ranker import Ranker
from catrec_component.types import Floats, Utterance

LEAST_LIKENESS = 0.42  # the cosine of a word and a category's name
LEAST_LEAD = 0.15  # over that of the median category
LEAST_RISE = 0.4  # of a preference, from the one word
MOST_CATEGORIES = 200  # each name costs a pass of the encoder


class NearWords:
    def __init__(self, ranker: Ranker) -> None:
        self._ranker = ranker
        self._categories = ranker.catalog.categories
        self.category = lru_cache(maxsize=4096)(self._category)

    def _category(self, word: str) -> str | None:
        """The category that the word plainly points to: by its name, or else by the model's preferences."""
        asked, blank = (self._ranker.preferences((Utterance("user", f"something {end}"),)) for end in (word, "else"))
        rise = asked - blank
        likeness = self._names @ self._unit(word) if len(self._categories) <= MOST_CATEGORIES else np.zeros(1)
        if likeness.max() >= max(LEAST_LIKENESS, float(np.median(likeness)) + LEAST_LEAD):
            return self._categories[int(likeness.argmax())]
        return self._categories[int(rise.argmax())] if rise.max() >= LEAST_RISE else None

    @cached_property
    def _names(self) -> Floats:
        return np.stack([self._unit(name.lower()) for name in self._categories])

    def _unit(self, text: str) -> Floats:
        vector = self._ranker.encode(text)
        return vector / (np.linalg.norm(vector) or 1)
