"""How well each item fits a watch history. The work is done once for a history, so a turn only looks it up."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.rank.likeness import Likeness
from catrec_component.rank.terms import Columns, Products, Term, products_total, unit
from catrec_component.types import Floats, Rows, Seen, Stance, Wish

_BY_SITUATION = (1.0, 0.4, 0.3, 0.3, 0.15, 0.0)  # the more a request says, the less the history counts
_BESIDE_WISHES = 0.45  # or a lover of horror who asks for a comedy gets a horror film with jokes
_OVERALL, _FAVOURITE = 6.0, 4.0  # the weights of the two terms
_ALIKE = 0.3  # likeness to a favourite counts from here on
_RELATED = 0.4  # what being a direct neighbour adds to likeness
_MOST_FAVOURITES = 200
_CACHED_ITEMS = 2_000_000  # over all histories; each takes 12 bytes


class SeenTerms:
    def __init__(self, catalog: Catalog, likeness: Likeness) -> None:
        self._catalog, self._likeness = catalog, likeness
        self._fit = lru_cache(maxsize=max(2, min(256, _CACHED_ITEMS // len(catalog))))(self._work_out)

    def group(self, seen: Seen, situations: Sequence[float], wishes: Sequence[Wish]) -> Columns:
        """One term for the history as a whole, and one for the favourite that each item is most like."""
        table, sources = self._fit(seen)
        terms = [Term("history", None), Term("rated", None, sources=sources)]
        weight = np.dot(_BY_SITUATION, situations) * (
            1 if all(wish.stance is Stance.REFUSE for wish in wishes) else _BESIDE_WISHES
        )
        return Columns(terms, table * np.float32(weight))

    def _work_out(self, seen: Seen) -> tuple[Floats, Rows]:
        nearest, sources = self._favourites(seen)
        return np.array([_OVERALL * self._overall(seen), _FAVOURITE * nearest], np.float32), sources

    def _overall(self, seen: Seen) -> Floats:
        """Ridge regression of the likings on the items' vectors. It discounts what all of the items have in common."""
        vectors = self._likeness.of(seen.rows)
        penalty = (3 + len(vectors) / 30) * np.eye(vectors.shape[1], dtype=np.float32)
        taste = unit(np.linalg.solve(vectors.T @ vectors + penalty, seen.likings @ vectors))
        return self._likeness_to(taste)

    def _favourites(self, seen: Seen) -> tuple[Floats, Rows]:
        """For each item, its greatest likeness to a favourite, weighed by the rating, and that favourite's row."""
        likeness, size = self._likeness, len(self._catalog)
        best, sources = np.zeros(size, np.float32), np.full(size, seen.rows[0], np.int32)
        places = np.lexsort((-self._catalog.fame[seen.rows], -seen.likings))[:_MOST_FAVOURITES]
        for place in places[seen.likings[places] > 0]:
            row = seen.rows[place]
            alike = self._likeness_to(likeness.of([row])[0])
            related = slice(likeness.related_starts[row], likeness.related_starts[row + 1])
            alike[likeness.related_rows[related]] += _RELATED * np.minimum(likeness.related_values[related], 1)
            values = (alike - _ALIKE) * seen.likings[place]
            sources[values > best] = row
            np.maximum(best, values, out=best)
        return best, sources

    def _likeness_to(self, vector: Floats) -> Floats:
        products = Products((), vector[None], self._likeness.vectors, self._likeness.scale)
        return products_total([(products, np.ones(1, np.float32))])
