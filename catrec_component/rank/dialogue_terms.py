"""The terms that the dialogues trained: the categories, and one for each message and each item named."""

from collections.abc import Iterator

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.item_weights import Weights
from catrec_component.rank.blend import Signal
from catrec_component.rank.prediction import Prediction
from catrec_component.rank.terms import Entries, Group, Products, Term
from catrec_component.types import Floats


class DialogueTerms:
    def __init__(self, catalog: Catalog, weights: Weights) -> None:
        self._weights, self._places = weights, np.arange(len(catalog.categories))
        self._categories = [
            Term("category", Signal.CATEGORY, name, true_of=flags)
            for name, flags in zip(catalog.categories, catalog.flags, strict=True)
        ]

    def groups(self, preferences: Floats, prediction: Prediction) -> Iterator[Group]:
        """A category's term is the paper's equation 4: the preference times the item's weight for it."""
        weights, count = self._weights, len(preferences)
        vectors = np.zeros((count + len(prediction.terms), len(weights.scale)), np.float32)
        vectors[self._places, self._places], vectors[count:, count:] = preferences, prediction.vectors
        yield Products([*self._categories, *prediction.terms], vectors, weights.matrix, weights.scale)
        if named := [(number, term) for number, term in enumerate(prediction.terms) if term.row is not None]:
            numbers, entries = weights.links(np.array([term.row for _, term in named]))
            gates = prediction.link_gates[[number for number, _ in named]]
            terms = [Term(term.kind, Signal.LINK, row=term.row) for _, term in named]
            yield Entries(terms, numbers, weights.link_rows[entries], weights.link_values[entries] * gates[numbers])
