"""Picking the highest scores, and ordering by a fact where the user asks for the cheapest or the best rated."""

import numpy as np

from catrec_component import types
from catrec_component.catalog.facts import as_floats
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.standing import quality
from catrec_component.types import Condition, Floats, Rows

_BLOCK = 256
_LAST = np.finfo(np.float32).min


def highest(scores: Floats, n: int) -> Rows:
    """The places of the `n` highest finite scores, the highest first."""
    # At least n scores reach the n-th highest of the blocks' maxima, so the rest need no sorting.
    peaks = scores[: len(scores) // _BLOCK * _BLOCK].reshape(-1, _BLOCK).max(axis=1)
    peaks.sort()
    places = (scores >= (max(peaks[-n], _LAST) if len(peaks) >= n else _LAST)).nonzero()[0]
    if len(places) > 4 * n:
        places = places[scores[places] >= np.partition(scores[places], -n)[-n]]
    return places[(-scores[places]).argsort(kind="stable")[:n]]


class Order:
    """The order that a condition such as "the cheapest" asks for. Items whose value is unknown come last."""

    def __init__(self, catalog: Catalog, condition: Condition) -> None:
        self.condition = condition
        values = (
            catalog.fame if condition.fact == types.FAME else as_floats(catalog.facts.get(condition.fact), len(catalog))
        )
        self.known = ~np.isnan(values)
        self.keys = np.where(self.known, values * condition.sort, _LAST)
        # A perfect rating from three people must not win a place, but those who have a place stand by their ratings.
        self._merits = self.keys
        if condition.fact == types.RATING:
            self._merits = np.where(self.known, quality(catalog, doubt=4) * condition.sort, _LAST)

    def first(self, scores: Floats, n: int) -> Rows:
        """The first `n` among the items with finite scores, in no order. Ties go to the higher score."""
        merits = np.where(np.isfinite(scores), self._merits, -np.inf).astype(np.float32)
        best = highest(merits, n)
        if not len(best):
            return best
        ahead = best[merits[best] > merits[best[-1]]]
        tied = highest(np.where(merits == merits[best[-1]], scores, -np.inf).astype(np.float32), n - len(ahead))
        return np.concatenate([ahead, tied])


def lifts(scores: Floats) -> Floats:
    """The least to add to each score, and at least 1, so that they fall in the order in which they stand."""
    steps = np.maximum(np.diff(scores), 0) * (1 + 1e-3)
    return 1 + np.append(np.cumsum(steps[::-1])[::-1], 0)[: len(scores)]
