"""An item's facts as the text and the numbers that the model reads."""

import numpy as np

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.types import Floats

_ERAS = np.array([1930, 1950, 1965, 1975, 1983, 1990, 1996, 2002, 2008, 2013, 2017], dtype=np.float32)
_ERA_WIDTHS = np.gradient(_ERAS)


def item_text(item: Item) -> str:
    parts = [item.title, ", ".join(item.categories), ", ".join(item.everyone[:5]), ", ".join(item.keywords[:8])]
    return ". ".join(filter(None, [*parts, item.description]))


def era_features(catalog: Catalog) -> Floats:
    """Items by eras: how near each item's year is to each. Later years count as the last era."""
    years = np.clip(catalog.years, _ERAS[0], _ERAS[-1])[:, None]
    return np.nan_to_num(np.exp(-(((years - _ERAS) / _ERA_WIDTHS) ** 2)))


def rating_features(catalog: Catalog) -> Floats:
    """Items by four: votes, votes against the best known item of the same year, the rating, and having none."""
    votes = np.log1p(catalog.votes)
    _, year = np.unique(np.nan_to_num(catalog.years), return_inverse=True)
    best = np.ones(year.max() + 1, dtype=np.float32)
    np.maximum.at(best, year, votes)
    columns = [(votes / max(votes.max(), 1)) ** 2, (votes / best[year]) ** 4, quality(catalog) / 2, votes == 0]
    return np.stack(columns, axis=1).astype(np.float32)


def quality(catalog: Catalog, doubt: float = 1) -> Floats:
    """Ratings in standard deviations. One that rests on `doubt` times the usual votes counts half. Unrated is 0."""
    rated = catalog.ratings[~np.isnan(catalog.ratings)]
    if not rated.size:
        return np.zeros(len(catalog), dtype=np.float32)
    usual = doubt * np.median(catalog.votes)
    trust = catalog.votes / (catalog.votes + usual) if usual else 1
    return np.nan_to_num((catalog.ratings - rated.mean()) / (rated.std() or 1) * trust).astype(np.float32)


def standing_features(catalog: Catalog) -> Floats:
    """What tells how often an item would be recommended: its categories, era and ratings. Ratings say more of
    recent items, so they stand twice."""
    eras, ratings = era_features(catalog), rating_features(catalog)
    return np.hstack([catalog.flags.T, eras, ratings, ratings * eras[:, -1:]]).astype(np.float32)
