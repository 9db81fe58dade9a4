"""A query's score: its groups of terms, and what the blend weighs each by."""

from functools import reduce

import numpy as np

from catrec_component.rank.blend import Signal
from catrec_component.rank.match_terms import Match
from catrec_component.rank.terms import Group, Products, products_total
from catrec_component.types import Floats, Rows

_SIGNALS = (*Signal, None)


class Sum:
    """The score of one query, ready to be worked out for any items. `weights` go by signal, `shares` by situation."""

    def __init__(self, groups: list[Group], weights: Floats, shares: list[float], match: Match) -> None:
        self.groups, self.weights, self.shares, self.match = groups, weights, shares, match
        self.terms = [term for group in groups for term in group.terms]
        by_signal = dict(zip(_SIGNALS, [*weights.tolist(), 1], strict=True))
        self._term_weights = np.array([by_signal[term.signal] for term in self.terms], np.float32)
        self._cheap: list[tuple[Group, Floats]] = []
        self._by_matrix: dict[int, list[tuple[Products, Floats]]] = {}
        end = 0
        for group in groups:
            own = self._term_weights[end : (end := end + len(group.terms))]
            if isinstance(group, Products):
                self._by_matrix.setdefault(id(group.matrix), []).append((group, own))
            else:
                self._cheap.append((group, own))

    def cheap_total(self, size: int, rows: Rows | None = None) -> Floats:
        """The sum of the terms that are no products, for all `size` items or for `rows`, which are in order."""
        scores = np.zeros(size if rows is None else len(rows), np.float32)
        for group, weights in self._cheap:
            group.add_to(scores, weights, rows)
        return scores

    def costly_total(self, rows: Rows | None = None) -> Floats:
        """The sum of the products, with one pass over each matrix."""
        return reduce(np.add, [products_total(weighed, rows) for weighed in self._by_matrix.values()])

    def values(self, rows: Rows) -> Floats:
        """Rows by terms."""
        return np.concatenate([group.values(rows) for group in self.groups], axis=1) * self._term_weights
