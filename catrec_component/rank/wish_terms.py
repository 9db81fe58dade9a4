"""The terms of wishes that are more than filters: topics, soft wishes, and "more" or "less" of something."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from catrec_component import types
from catrec_component.catalog.masks import Masks
from catrec_component.rank.blend import Blend, Signal
from catrec_component.rank.likeness import Likeness
from catrec_component.rank.terms import Columns, Group, Products, Term
from catrec_component.types import Floats, Kind, Options, Stance, Wish

_STEPS = {Stance.MORE: 1, Stance.LESS: -1}
_CACHED_ITEMS = 1_000_000  # over the latest sets of wishes; a term takes up to five bytes for each
_SAMPLE = 2048  # how many of the items that meet a wish say what is typical of it


class WishTerms:
    def __init__(self, masks: Masks, likeness: Likeness | None, blend: Blend) -> None:
        self._masks, self._likeness, self._blend = masks, likeness, blend
        self._typical = lru_cache(maxsize=256)(self._mean_vector)
        self._hidden = {name for name, column in masks.catalog.facts.items() if column.fact.hidden}
        most = max(1, min(32, _CACHED_ITEMS // len(masks.catalog)))
        self.groups = lru_cache(maxsize=most)(lambda wishes: tuple(self._groups(wishes)))

    def _groups(self, wishes: tuple[Wish, ...]) -> Iterator[Group]:
        typical = []
        for wish in wishes:
            if any(condition.sort for condition in wish.conditions):
                continue
            if wish.stance in _STEPS:
                yield Columns([Term("wish", Signal.STEP, wish.label)], _STEPS[wish.stance] * self._degree(wish)[None])
            elif wish.stance in (Stance.WANT, Stance.LIKE):
                yield from self._wanted(wish)
                typical += [wish] if all(condition.values for condition in wish.conditions) else []
        if self._likeness and typical:
            terms = [self._term(wish, Signal.TYPICAL) for wish in typical]
            vectors = np.array([self._typical(wish.options) for wish in typical]) / np.float32(len(typical) ** 0.5)
            yield Products(terms, vectors, self._likeness.vectors, self._likeness.scale)

    def _wanted(self, wish: Wish) -> Iterator[Group]:
        topics = dict.fromkeys(condition for condition in wish.conditions if condition.fact == types.TOPIC)
        for topic in topics:
            yield Columns([Term("topic", Signal.TOPIC, topic.label)], self._masks.topics.strength(topic.values)[None])
        if not wish.firm and len(topics) < len(wish.conditions):
            yield Columns([self._term(wish, Signal.WISH)], self._degree(wish)[None])

    def _term(self, wish: Wish, signal: Signal) -> Term:
        """A wish for one category or topic adds to its term, which keeps a reason from being given twice."""
        kind: Kind = "wish"
        if wish.fact == types.CATEGORIES:
            kind = "category" if wish.label in self._masks.catalog.categories else "other"
        elif wish.fact == types.TOPIC and len(wish.conditions) == 1:
            kind = "topic"
        return Term(kind, signal, wish.label, true_of=self._masks.matching(wish.options))

    def _degree(self, wish: Wish) -> Floats:
        """1 for the items that meet the wish. A hidden fact that is only a further way to meet it counts less."""
        shown = tuple(option for option in wish.options if not any(one.fact in self._hidden for one in option))
        degree = self._masks.matching(wish.options).astype(np.float32)
        if shown and shown != wish.options:
            degree = np.maximum(degree * np.float32(self._blend.estimate_share), self._masks.matching(shown))
        return degree

    def _mean_vector(self, options: Options) -> Floats:
        """It is long where the items that meet the wish are alike, and short where they are of all sorts."""
        assert self._likeness
        rows = np.flatnonzero(self._masks.matching(options))
        vectors = self._likeness.of(rows[:: len(rows) // _SAMPLE + 1])
        return vectors.sum(axis=0) / np.float32(len(vectors) + 1)
