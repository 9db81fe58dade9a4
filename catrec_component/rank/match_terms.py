"""How well each item matches what the user has described: by its words (BM25), by their meaning, and by theme."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from catrec_component.catalog.words import Words
from catrec_component.rank.blend import Blend, Signal
from catrec_component.rank.likeness import Likeness
from catrec_component.rank.search_index import LEVELS, SearchIndex
from catrec_component.rank.search_words import key_of, keys_of
from catrec_component.rank.terms import Columns, Group, Products, Term, unit
from catrec_component.types import Floats, Rows, Utterance

_MOST_TURNS, _MOST_DESCRIPTIONS = 64, 8
_REPEATS = 2  # BM25's k3: a word that is said again and again counts up to one more than this
_TELLING = 0.08  # a word of less weight counts, but does not make a description longer
_MOST_SHOWN, _LEAST_SHOWN = 4, 0.3  # words, and the share of the best one's part that each must have


@dataclass(frozen=True, eq=False)
class Match:
    """The terms of the descriptions in one request."""

    texts: tuple[str, ...]
    recalling: bool = False
    groups: tuple[Group, ...] = ()
    strength: float = 0  # from 0 for empty words to 1
    length: int = 0  # in telling words
    words: tuple[tuple[int, float, Rows, Rows], ...] = ()  # each with its key, its weight, and its rows and levels

    def shared(self, row: int) -> tuple[str, ...]:
        """The user's own words that count most for the item, with those that stand side by side as one phrase."""
        parts = {}
        for key, weight, rows, levels in self.words:
            place = int(rows.searchsorted(row, "right")) - 1
            if place >= 0 and rows[place] == row and levels[place] and weight >= _TELLING:
                parts[key] = weight * int(levels[place])
        best = sorted(parts, key=parts.__getitem__, reverse=True)[:_MOST_SHOWN]
        wanted = {key for key in best if parts[key] >= _LEAST_SHOWN * parts[best[0]]}
        phrases: list[str] = []
        for text in self.texts if wanted else ():
            previous_end = None
            for key, start, end in _typed(text):
                if key in wanted:
                    wanted.remove(key)
                    if previous_end is not None and text[previous_end:start] in (" ", "-"):
                        phrases[-1] += text[previous_end:end]
                    else:
                        phrases.append(text[start:end])
                    previous_end = end
        return tuple(phrases)


@lru_cache(maxsize=64)
def _typed(text: str) -> list[tuple[int, int, int]]:
    words = Words.of(text)
    return [(key_of(word), *span) for word, span in zip(words.plain, words.spans, strict=True)]


class Matcher:
    def __init__(self, index: SearchIndex, likeness: Likeness, blend: Blend) -> None:
        self._index, self._likeness, self._blend = index, likeness, blend
        self._remembered = lru_cache(maxsize=4)(self._match)

    def match(self, utterances: tuple[Utterance, ...]) -> Match:
        """A long post says more than its description holds, so its other words count too, for less."""
        turns = [turn for turn in utterances[-_MOST_TURNS:] if turn.speaker == "user"]
        said = [turn for turn in turns if turn.description or self._is_post(turn)][-_MOST_DESCRIPTIONS:]
        parts = tuple((turn.description, turn.masked(turn.titles) if self._is_post(turn) else "") for turn in said)
        return self._remembered(parts, any(turn.recalling for turn in said))

    def _is_post(self, turn: Utterance) -> bool:
        return not turn.recalling and len(turn.text.split()) >= self._blend.post_words

    def _match(self, parts: tuple[tuple[str, str], ...], recalling: bool) -> Match:
        """`parts` has each message's description and further words, the latest last."""
        index, likeness = self._index, self._likeness
        texts = tuple(description or post for description, post in parts)
        numbers, weights = self._weighed(parts)
        if not len(numbers):
            return Match(texts)
        # Dividing by the description's own weight makes long and short ones count alike, and an empty one little.
        weight = float(np.linalg.norm(weights))
        divisor = float(np.hypot(weight, self._blend.faint_description))
        scores, words = np.zeros((1, len(index.item_vectors)), np.float32), []
        for number, one in zip(numbers.tolist(), weights.tolist(), strict=True):
            rows, levels = index.items_with(number)
            scores[0][rows] += levels * np.float32(one / divisor / LEVELS)
            words.append((int(index.keys[number]), one, rows, levels))
        meaning = unit(index.vector_of(numbers, weights))[None] * np.float32(weight / divisor)
        theme = unit(meaning @ likeness.from_text) * np.float32(weight / divisor)
        label = " ".join(" ".join(texts).split())
        groups = (
            Columns([Term("match", Signal.WORDS, label)], scores),
            Products([Term("match", Signal.MEANING, label)], meaning, index.item_vectors, index.item_scale),
            Products([Term("match", Signal.THEME, label)], theme, likeness.vectors, likeness.scale),
        )
        return Match(texts, recalling, groups, weight / divisor, int((weights >= _TELLING).sum()), tuple(words))

    def _weighed(self, parts: tuple[tuple[str, str], ...]) -> tuple[Rows, Floats]:
        """The most telling words that the index has, by number, and their weights."""
        counts: dict[int, float] = {}
        for age, (description, post) in enumerate(reversed(parts)):
            for text, share in (description, 1.0), (post, self._blend.post_share):
                for key in keys_of(text):
                    counts[key] = counts.get(key, 0) + share * self._blend.fading**age
        numbers, times = self._index.numbers_of(list(counts)), np.array(list(counts.values()), np.float32)
        numbers, times = numbers[numbers >= 0], times[numbers >= 0]
        weights = self._index.weights[numbers] * times * (_REPEATS + 1) / (times + _REPEATS)
        kept = np.argsort(-weights, kind="stable")[: min(self._blend.most_words, np.count_nonzero(weights))]
        return numbers[kept], weights[kept]
