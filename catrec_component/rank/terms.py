"""The terms of a score, in groups that can be worked out for all items at once.

The larger products use `einsum`. With `dot` they would wake BLAS's threads, which then spin on every other core.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Final, NamedTuple, Protocol

import numpy as np
import simsimd
from numpy.typing import NDArray

from catrec_component.rank.blend import Signal
from catrec_component.types import Floats, Kind, Mask, Rows

_QUICKEST: Final = "clip"  # of the modes of `take`; no index is out of range


class Term(NamedTuple):
    """What a term stands for. Terms with the same kind, label and row are shown as one contribution."""

    kind: Kind
    signal: Signal | None  # which of the blend's weights it gets; None where its values are weighed already
    label: str = ""
    row: int | None = None  # of the item that it comes from, whose label it then has
    true_of: Mask | None = None  # for any other item it counts as `other`
    sources: Rows | None = None  # in place of `row`, where each item has its own


class Group(Protocol):
    @property
    def terms(self) -> Sequence[Term]: ...

    def values(self, rows: Rows) -> Floats:
        """Rows by terms, before the blend's weights."""

    def add_to(self, scores: Floats, weights: Floats, rows: Rows | None) -> None:
        """Add the weighted sum of the terms to the scores of `rows`, which are in order, or of all the items."""


@dataclass(frozen=True, eq=False)
class Columns:
    """Terms that have a value ready for each item."""

    terms: Sequence[Term]
    table: Floats  # terms by items

    def values(self, rows: Rows) -> Floats:
        return self.table.take(rows, axis=1).T

    def add_to(self, scores: Floats, weights: Floats, rows: Rows | None) -> None:
        table = self.table if rows is None else self.table.take(rows, axis=1, mode=_QUICKEST)
        scores += table[0] * weights if len(weights) == 1 else np.einsum("t,ti->i", weights, table)


@dataclass(frozen=True, eq=False)
class Lookups:
    """Terms that depend only on a code that each item has, such as that of its year."""

    terms: Sequence[Term]
    table: Floats  # terms by codes
    codes: Rows

    def values(self, rows: Rows) -> Floats:
        return self.table.take(self.codes[rows], axis=1).T

    def add_to(self, scores: Floats, weights: Floats, rows: Rows | None) -> None:
        codes = self.codes if rows is None else self.codes.take(rows, mode=_QUICKEST)
        scores += weights.dot(self.table).take(codes, mode=_QUICKEST)


@dataclass(frozen=True, eq=False)
class Entries:
    """Terms that are zero for most items. Each entry has the number of its term, a row and a value."""

    terms: Sequence[Term]
    numbers: Rows
    rows: Rows
    amounts: Floats

    def values(self, rows: Rows) -> Floats:
        table = np.zeros((len(rows), len(self.terms)), np.float32)
        places, entries = divmod((rows[:, None] == self.rows).ravel().nonzero()[0], len(self.rows))
        table[places, self.numbers[entries]] = self.amounts[entries]
        return table

    def add_to(self, scores: Floats, weights: Floats, rows: Rows | None) -> None:
        places, amounts = self.rows, self.amounts * weights.take(self.numbers)
        if rows is not None:
            places = rows.searchsorted(places)
            among = rows.take(places, mode="clip") == self.rows
            places, amounts = places[among], amounts[among]
        np.add.at(scores, places, amounts)


@dataclass(frozen=True, eq=False)
class Products:
    """Terms that are the product of a vector with the item's own, which is `matrix[row] * scale`."""

    terms: Sequence[Term]
    vectors: Floats
    matrix: NDArray[np.int8]
    scale: Floats

    def values(self, rows: Rows) -> Floats:
        return np.einsum("id,td->it", self.matrix.take(rows, axis=0) * self.scale, self.vectors)

    def add_to(self, scores: Floats, weights: Floats, rows: Rows | None) -> None:
        scores += products_total([(self, weights)], rows)


def products_total(weighed: Sequence[tuple[Products, Floats]], rows: Rows | None = None) -> Floats:
    """The weighted sum of the terms of groups that share a matrix, for all items or for `rows`.

    The terms are linear, so one int8 product covers them all, to within a few hundredths.
    """
    first = weighed[0][0]
    vector = reduce(np.add, [weights.dot(group.vectors) for group, weights in weighed]) * first.scale
    sizes = np.abs(vector)
    step = max(float(sizes[sizes.argmax()]), 1e-9) / 127
    matrix = first.matrix if rows is None else first.matrix.take(rows, axis=0)  # several times as quick as indexing
    # Not with `out=`: simsimd then drops a reference to None, which in the end crashes Python before 3.12.
    products = simsimd.dot(matrix, np.rint(vector / step).astype(np.int8)[None], out_dtype="float32")
    return np.asarray(products, dtype=np.float32).reshape(-1) * np.float32(step)


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.sqrt(np.add.reduce(vectors * vectors, axis=-1, keepdims=True)), np.float32(1e-6))
