"""Finds whole words and phrases, singular or plural, in a column of any length."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

import numpy as np

from catrec_component.catalog.facts import entries_of
from catrec_component.catalog.words import plain_lines, singular, stem
from catrec_component.types import Mask, Rows

_CHUNK = 20_000  # lines at a time, to keep the memory low
_END = "|"  # follows each line, and is no word
_DENYING_BEFORE = ("no", "non", "without", "no added", "without any", "free of", "free from", "instead of")


class Postings:
    """Where each code stands in an array of codes."""

    def __init__(self, codes: Rows, size: int) -> None:
        self._places = np.argsort(codes, kind="stable").astype(np.int32)
        self._starts = np.append(0, np.cumsum(np.bincount(codes, minlength=size)))

    def of(self, code: int) -> Rows:
        return self._places[self._starts[code] : self._starts[code + 1]]

    def of_each(self, codes: Rows) -> tuple[Rows, Rows]:
        """For each place that holds one of the codes: which of them it holds, and the place."""
        which, entries = entries_of(self._starts, codes)
        return which, self._places[entries]


class WordIndex:
    def __init__(self, lines: Sequence[str]) -> None:
        numbers: dict[str, int] = defaultdict(count().__next__)
        chunks = [np.array([numbers[_END]], dtype=np.int32)]
        for at in range(0, len(lines), _CHUNK):
            words = f" {_END} ".join([*plain_lines(lines[at : at + _CHUNK]), ""]).split()
            chunks.append(np.fromiter(map(numbers.__getitem__, words), np.int32, len(words)))
        self._codes: dict[str, int] = {}
        singulars = [self._codes.setdefault(singular(word), len(self._codes)) for word in numbers]
        self._words = np.array(singulars, dtype=np.int32)[np.concatenate(chunks)]
        self._postings = Postings(self._words, len(self._codes))
        self._ends = self._postings.of(self._codes[_END])

    def find(self, phrase: str, outside: Iterable[str] = ()) -> tuple[Rows, Mask]:
        """The lines that affirm the phrase, and for each whether it is nothing but the phrase.

        "Nut-free" and "no nuts" do not affirm nuts. Nor does a phrase count inside one of `outside`.
        """
        words = stem(phrase).split()
        if not words or not all(word in self._codes for word in words):
            return np.zeros(0, dtype=np.int32), np.zeros(0, dtype=bool)
        places = self._postings.of(self._codes[words[0]])
        places = places[self._says(places, words)]
        denied = self._says(places + len(words), ["free"]) & ~self._says(places + len(words), ["free", "range"])
        for before in map(str.split, _DENYING_BEFORE):
            denied |= self._says(places - len(before), before)
        for longer in (stem(other).split() for other in outside):
            for at in (at for at in range(len(longer)) if longer[at : at + len(words)] == words):
                denied |= self._says(places - at, longer)
        places = places[~denied]
        alone = self._says(places - 1, [_END]) & self._says(places + len(words), [_END])
        return np.searchsorted(self._ends, places) - 1, alone

    def _says(self, places: Rows, words: Sequence[str]) -> Mask:
        """Whether these words follow each other from each place."""
        says = np.full(len(places), all(word in self._codes for word in words))
        for step, word in enumerate(words if says.any() else ()):
            says &= self._words.take(places + step, mode="clip") == self._codes[word]
        return says
