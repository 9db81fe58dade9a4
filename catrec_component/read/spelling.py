"""Mends slips in the words that have a meaning in this catalogue."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from catrec_component.read import english
from catrec_component.read.titles.word_levels import RARE, Lexicon

_STRETCHED = re.compile(r"(.)\1{2,}")


def sound(word: str) -> str:
    """A word without what people most often get wrong: vowels, doubled letters, "k" for "ck" and "c" for "s"."""
    consonants = (letter for letter, _ in groupby(word[1:].replace("ck", "k").replace("c", "s").replace("z", "s")))
    return word[0] + "".join(letter for letter in consonants if letter not in "aeiouy")


class Speller:
    def __init__(self, words: Iterable[str], lexicon: Lexicon) -> None:
        """On a tie, the earlier of `words` wins."""
        self._lexicon = lexicon
        self._known = dict.fromkeys(words)
        self._by_initial: dict[str, list[str]] = {}
        for word in self._known:
            if len(word) > 3 and word not in english.COMMON:
                self._by_initial.setdefault(word[0], []).append(word)
        self.mended = lru_cache(maxsize=8192)(self._mended)

    def _mended(self, word: str) -> str:
        """The known word that `word` is a slip for, or else the word itself."""
        if (
            len(word) < 5
            or not word.isalpha()
            or word in english.COMMON
            or not self._known.keys().isdisjoint(_bases(word))
        ):
            return word
        for unstretched in (_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)):  # "funnnny"
            if unstretched in self._known:
                return unstretched
        level = max(map(self._lexicon.level, _bases(word)))
        slips = 1 if level or len(word) < 8 else 2
        found = process.extractOne(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips)
        if not found:
            return word
        sounds_alike = sound(word) == sound(found[0])
        if level:  # the list of words comes from chat, and so it has the commonest slips of far commoner words
            is_slip = sounds_alike and 1 < level <= RARE and self._lexicon.level(found[0]) >= level + 5
        else:
            is_slip = sounds_alike or sorted(word) == sorted(found[0]) or (found[1] == 1 and len(word) > 5)
        return found[0] if is_slip else word


def _bases(word: str) -> tuple[str, ...]:
    return word, word.removesuffix("s")
