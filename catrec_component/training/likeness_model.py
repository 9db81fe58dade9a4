"""Learns which items are alike, from those that the catalogue calls related, that share a list, or share admirers.

An item's vector comes from its facts and its text, plus a part of its own. So what the ties teach carries over to the
items that have none.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn

from catrec_component.catalog.facts import Choices, Numbers
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.item_weights import by_first_row, rounded
from catrec_component.catalog.request_file import AnsweredRequest
from catrec_component.catalog.standing import standing_features
from catrec_component.rank.likeness import Likeness
from catrec_component.rank.terms import unit
from catrec_component.training import ridge
from catrec_component.training.bags import BATCH, fit_pairs, principal_axes, summed
from catrec_component.training.settings import Settings
from catrec_component.types import Floats, Rows

_LEAST_ITEMS = 4  # a value that fewer items have gets no vector
_BANDS = 10  # a number counts by the tenth that it lies in
_OWN = 0.25  # the weight of an item's own vector
_LATER = 0.15  # how much less each further item of a related list counts
_WALKS_PER_ITEM, _LEAST_WALKS = 7, 16 * BATCH  # in an epoch
_SHARPNESS = 7
_DIRECT_TASTES = 5  # an item without a related list has so many of its neighbours by taste as direct ones


class ItemVectors(nn.Module):
    def __init__(self, bags: sparse.csr_matrix, texts: Floats, width: int) -> None:
        super().__init__()
        self._bags, self._texts = bags, torch.tensor(texts - texts.mean(axis=0))
        self.of_text = nn.Parameter(torch.tensor(principal_axes(self._texts.numpy(), width)))
        self.of_facts = nn.Parameter(torch.zeros(bags.shape[1], self.of_text.shape[1]))

    def forward(self, rows: Rows, rng: np.random.Generator | None = None) -> Tensor:
        return summed(self._bags[rows], self.of_facts, rng) + self._texts[rows] @ self.of_text


class Walks:
    """Random steps along the ties."""

    def __init__(self, ties: sparse.csr_matrix) -> None:
        self._ties, self._before = ties, np.append(0, np.cumsum(ties.data, dtype=np.float64))
        degrees = np.diff(self._before[ties.indptr]) ** 0.75
        self._shares = degrees / degrees.sum()

    def pairs(self, count: int, rng: np.random.Generator) -> tuple[Rows, Rows]:
        """Items, and for each one that is one or two steps away."""
        first = rng.choice(len(self._shares), count, p=self._shares)
        second = self._step(first, rng)
        return first, np.where(rng.random(count) < 0.5, second, self._step(second, rng))

    def _step(self, rows: Rows, rng: np.random.Generator) -> Rows:
        starts, ends = self._ties.indptr[rows], self._ties.indptr[rows + 1]
        places = np.searchsorted(self._before, rng.uniform(self._before[starts], self._before[ends]), "right") - 1
        return self._ties.indices[places.clip(starts, ends - 1)]


def likeness(
    catalog: Catalog,
    texts: Floats,
    related: Sequence[tuple[int, ...]],
    tastes: sparse.csr_matrix | None,
    requests: Sequence[AnsweredRequest],
    settings: Settings,
    checkpoints: Path,
) -> Likeness:
    """`texts` are the items' vectors in the search index."""
    size, indexing = len(catalog), settings.indexing
    named = _matrix(
        [(row, other, 1 / (1 + _LATER * at)) for row, one in enumerate(related) for at, other in enumerate(one)],
        size,
        size,
    )
    lists = _members([one.rows for one in requests if one.describes and len(one.rows) > 1], size)
    tastes = sparse.csr_matrix((size, size), dtype=np.float32) if tastes is None else tastes
    together = (
        lists.T @ sparse.diags(indexing.list_weight / lists.getnnz(axis=1), shape=(lists.shape[0],) * 2) @ lists
        if lists.nnz
        else 0 * named
    )
    ties = (named + indexing.taste_weight * tastes + together).tocsr()
    ties = (ties + ties.T - 2 * sparse.diags(ties.diagonal())).tocsr()
    ties.eliminate_zeros()

    model = ItemVectors(_bags(catalog, np.flatnonzero(ties.getnnz(axis=1))), texts, indexing.likeness_width)
    if ties.nnz:
        walks = Walks(ties)

        def pairs(places: Rows, rng: np.random.Generator) -> tuple[Tensor, Tensor, Rows]:
            first, second = walks.pairs(len(places), rng)
            vectors = model(np.append(first, second), rng)
            return vectors[: len(first)], vectors[len(first) :], second

        examples = max(_LEAST_WALKS, _WALKS_PER_ITEM * np.count_nonzero(ties.getnnz(axis=1)))
        groups = [([model.of_facts], 1e-2), ([model.of_text], 5e-3)]
        fit_pairs(model, "likeness", groups, examples, pairs, _SHARPNESS, settings, checkpoints)
    with torch.no_grad():
        vectors = unit(model(np.arange(size)).numpy())
    vectors = unit(vectors - vectors.mean(axis=0))
    direct = _direct(named, tastes).tocoo()
    recommended = np.asarray(named.sum(axis=0)).ravel() + lists.getnnz(axis=0)
    return Likeness(
        *(*rounded(vectors), ridge.fitted(texts, vectors, penalty=len(texts) / 2000)),
        *by_first_row(direct.row, direct.col, direct.data, size),
        *(np.log1p(recommended).astype(np.float16), _suggested(catalog, requests, recommended).astype(np.float16)),
    )


def _matrix(entries: list[tuple[int, int, float]], height: int, width: int) -> sparse.csr_matrix:
    table = np.array(entries).reshape(-1, 3)
    return sparse.csr_matrix((table[:, 2], table[:, :2].T.astype(int)), (height, width), np.float32)


def _members(lists: list[tuple[int, ...]], size: int) -> sparse.csr_matrix:
    return _matrix([(number, row, 1) for number, rows in enumerate(lists) for row in rows], len(lists), size)


def _direct(named: sparse.csr_matrix, tastes: sparse.csr_matrix) -> sparse.csr_matrix:
    """An item's related list, and at half the weight the items that list it. Without a list, its nearest by taste."""
    nearest = []
    for row in np.flatnonzero((named.getnnz(axis=1) == 0) & (tastes.getnnz(axis=1) > 0)).tolist():
        span = slice(tastes.indptr[row], tastes.indptr[row + 1])
        best = np.argsort(-tastes.data[span], kind="stable")[:_DIRECT_TASTES]
        nearest += [(row, other, 0.5) for other in tastes.indices[span][best].tolist()]
    return named.maximum(named.T / 2).maximum(_matrix(nearest, *named.shape))


def _bags(catalog: Catalog, tied: Rows) -> sparse.csr_matrix:
    """Items by the values of all their facts, and then by the items that have ties."""
    size = len(catalog)
    parts = [sparse.eye(size, format="csc")[:, tied] * _OWN]
    for column in catalog.facts.values():
        if isinstance(column, Choices):
            has = sparse.csr_matrix(
                (np.ones(len(column.codes)), column.codes, column.starts), (size, len(column.values))
            )
            has = has[:, np.flatnonzero(column.counts >= _LEAST_ITEMS)]
            parts.append(sparse.diags((has.getnnz(axis=1) + 1.0) ** -0.5) @ has)
        elif isinstance(column, Numbers) and column.known.any():
            rows = np.flatnonzero(column.known)
            edges = np.unique(np.quantile(column.numbers[rows], np.linspace(0, 1, _BANDS + 1)))
            bands = np.searchsorted(edges, column.numbers[rows])
            parts.append(sparse.csr_matrix((np.full(len(rows), 0.5), (rows, bands)), (size, len(edges))))
    return sparse.hstack(parts, format="csr", dtype=np.float32)


def _suggested(catalog: Catalog, requests: Sequence[AnsweredRequest], recommended: Floats) -> Floats:
    """The log of how many requests each item answered. One that is newer than they are gets what its like have."""
    rows = np.array([row for one in requests if not one.describes for row in one.rows], dtype=int)
    logs = np.log1p(np.bincount(rows, minlength=len(catalog))).astype(np.float32)
    years = catalog.years[rows][~np.isnan(catalog.years[rows])]
    if len(years) and (newer := catalog.years > np.quantile(years, 0.99)).any():
        facts = np.column_stack([standing_features(catalog), np.log1p(recommended), np.log1p(recommended) ** 2])
        logs[newer] = np.maximum(logs[newer], ridge.predict(facts[~newer], logs[~newer], facts[newer], penalty=1))
    return logs
