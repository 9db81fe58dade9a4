"""People's ratings, and the items that the same people like (EASE; Steck 2019)."""

import csv
import math
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from scipy import sparse

from catrec_component.catalog.item_table import Catalog
from catrec_component.errors import CatRecError
from catrec_component.training.settings import Indexing

_FORM = "give a CSV file in UTF-8 with three columns: the user, the item's id and the rating."
_MOST_ITEMS = 9000  # the most liked; the matrix between them takes 0.3 GB


def read_ratings(path: Path, catalog: Catalog, warn: Callable[[str], None]) -> sparse.csr_matrix:
    """Users by items: 1 where the user rated the item at least as high as they usually do."""
    users: dict[str, int] = {}
    unknown: Counter[str] = Counter()
    raters, rows, ratings = array("i"), array("i"), array("f")
    for user, item, rating in _records(path):
        if (row := catalog.row_of(item)) is None:
            unknown[item] += 1
        else:
            raters.append(users.setdefault(user, len(users)))
            rows.append(row)
            ratings.append(rating)
    some = ", ".join(repr(item[:40]) for item, _ in unknown.most_common(5))
    if not rows:
        raise CatRecError(f"{path} rates no item of the catalogue ({some or 'it is empty'}): {_FORM}")
    if unknown:
        warn(f"{len(unknown):,} item ids of {path} are not in the catalogue, and are left out. Most used: {some}.")
    who, what, how = np.asarray(raters), np.asarray(rows), np.asarray(ratings)
    liked = how >= (np.bincount(who, how) / np.bincount(who))[who] - 1e-4
    likes = sparse.csr_matrix((np.ones(liked.sum(), np.float32), (who[liked], what[liked])), (len(users), len(catalog)))
    return likes.sign()


def _records(path: Path) -> Iterator[tuple[str, str, float]]:
    """A header is passed over, and so are any columns after the third."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            first = file.readline()
            lines = csv.reader(chain([first], file), delimiter=max(",;\t", key=first.count), skipinitialspace=True)
            for cells in filter(None, lines):
                try:
                    rating = float(cells[2].replace(",", "."))
                except (IndexError, ValueError):
                    rating = math.nan
                if abs(rating) < 1e9:
                    yield cells[0], cells[1], rating
                elif lines.line_num > 1:
                    raise CatRecError(f"{path}, row {lines.line_num:,}, has no number in its third column: {_FORM}")
    except (OSError, UnicodeError, csv.Error) as error:
        raise CatRecError(f"Cannot read {path} ({getattr(error, 'strerror', None) or error}): {_FORM}") from error


def taste_neighbours(likes: sparse.csr_matrix, settings: Indexing) -> sparse.csr_matrix:
    """Items by items: for each, those that its admirers like most beyond what their other likes explain.

    The counts are first divided by the root of each item's popularity, or the neighbours of a hit would be other hits.
    """
    counts, size = likes.getnnz(axis=0), likes.shape[1]
    least = max(2, min(settings.least_likes, int(np.median(counts[counts > 0]))))
    items = np.argsort(-counts, kind="stable")[: min(_MOST_ITEMS, int((counts >= least).sum()))]
    if len(items) < 2:
        return sparse.csr_matrix((size, size), dtype=np.float32)
    damped = likes[:, items] @ sparse.diags((counts[items] + 5 * least).astype(np.float32) ** -0.5)
    by_item = damped.T.tocsr()
    blocks = [(by_item[start : start + 1024] @ damped).toarray() for start in range(0, len(items), 1024)]
    together = torch.from_numpy(np.vstack(blocks))
    together.diagonal().add_(settings.ease_penalty)
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(together))
    weights = (-inverse / inverse.diagonal()).fill_diagonal_(0)
    values, places = torch.nn.functional.normalize(weights, dim=1).topk(min(settings.neighbours, len(items) - 1))
    pairs = np.repeat(items, places.shape[1]), items[places.flatten().numpy()]
    neighbours = sparse.csr_matrix((values.clamp(min=0).flatten().numpy(), pairs), (size, size))
    neighbours.eliminate_zeros()
    return neighbours
