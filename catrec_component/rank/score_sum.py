"""A query's score: its groups of terms, and what the blend weighs each by."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate, pairwise

import numpy as np

from catrec_component.rank.blend import Signal
from catrec_component.rank.match_terms import Match
from catrec_component.rank.terms import Group, Products, Term, products_total
from catrec_component.types import Floats, Rows

_PLACES = {signal: place for place, signal in enumerate((*Signal, None))}


@dataclass(frozen=True, eq=False)
class Sum:
    """The score of one query, ready to be worked out for any items."""

    groups: list[Group]
    weights: Floats  # by signal
    shares: list[float]  # by situation
    match: Match

    @cached_property
    def terms(self) -> list[Term]:
        return [term for group in self.groups for term in group.terms]

    @cached_property
    def _term_weights(self) -> Floats:
        weights = [*self.weights.tolist(), 1]
        return np.array([weights[_PLACES[term.signal]] for term in self.terms], np.float32)

    @cached_property
    def weighed(self) -> list[tuple[Group, Floats]]:
        """Each group, with a weight for each of its terms."""
        edges = pairwise(accumulate((len(group.terms) for group in self.groups), initial=0))
        return [(group, self._term_weights[start:end]) for group, (start, end) in zip(self.groups, edges, strict=True)]

    def cheap_total(self, size: int) -> Floats:
        """For each item, the sum of the terms that are no products."""
        scores = np.zeros(size, np.float32)
        for group, weights in self.weighed:
            if not isinstance(group, Products):
                group.add_to(scores, weights)
        return scores

    def costly_total(self, rows: Rows | None = None) -> Floats:
        """The sum of the products, with one pass over each matrix."""
        by_matrix = defaultdict(list)
        for group, weights in self.weighed:
            if isinstance(group, Products):
                by_matrix[id(group.matrix)].append((group, weights))
        return reduce(np.add, (products_total(weighed, rows) for weighed in by_matrix.values()))

    def values(self, rows: Rows) -> Floats:
        """Rows by terms."""
        return np.concatenate([group.values(rows) for group in self.groups], axis=1) * self._term_weights
