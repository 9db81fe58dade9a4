"""What a watch history says of the user's taste."""

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.conversation import SeenList
from catrec_component.types import Floats, Seen

_MIDDLING = 0.62  # of the scale: three stars out of five is a shrug
_SPREAD = 0.3  # of the scale: a rating so far from the user's middle counts in full
_ONLY_WATCHED = 0.25  # choosing to see something shows a little liking
_FEW = 3  # so many liked items count as much as what is usual in the catalogue
_TOP_SHARE = 0.75


def seen_in(catalog: Catalog, given: SeenList) -> Seen | None:
    """None where the list names no item of the catalogue."""
    pairs = zip(map(catalog.row_of, given.ids), given.ratings, strict=True)
    known = {row: rating or np.nan for row, rating in pairs if row is not None}
    if not known:
        return None
    rows, ratings = np.fromiter(known, np.intp), np.fromiter(known.values(), np.float32)
    mask = np.zeros(len(catalog), dtype=bool)
    mask[rows] = True
    likings = _likings(ratings / given.scale)
    return Seen(rows, ratings, given.scale, likings, mask, _shares(catalog, catalog.flags[:, rows], likings))


def _likings(ratings: Floats) -> Floats:
    """Some people are generous and some strict, so a rating is judged halfway by their own average."""
    rated = ratings[~np.isnan(ratings)]
    middle = (_MIDDLING + (rated.sum() + _FEW * _MIDDLING) / (len(rated) + _FEW)) / 2
    return np.nan_to_num(np.clip((ratings - middle) / _SPREAD, -1.2, 1.2), nan=_ONLY_WATCHED).astype(np.float32)


def _shares(catalog: Catalog, flags: np.ndarray, likings: Floats) -> Floats:
    """A category counts by its part in what was liked. It counts more for being rare, and less for being disliked."""
    known = catalog.fame**2 + np.float32(1e-3)
    usual = np.array([known[members].sum() for members in catalog.flags]) / known.sum() + 1e-3
    liked, disliked = flags @ np.maximum(likings, 0), flags @ np.maximum(-likings, 0)
    affinity = (liked + _FEW * usual) / np.sqrt(usual) * ((liked + 1) / (liked + disliked + 1)) ** 2
    return (_TOP_SHARE * affinity / affinity.max(initial=1e-6)).astype(np.float32)
