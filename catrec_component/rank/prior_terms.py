"""The bot's prior: how good a guess each item is before anything is said."""

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.standing import quality
from catrec_component.rank.blend import Blend, Signal
from catrec_component.rank.likeness import Likeness
from catrec_component.rank.likeness_terms import series_codes
from catrec_component.rank.terms import Columns, Term
from catrec_component.types import Floats, Mask

_FAME_RANGE = (-2, 3)  # in standard deviations


def prior_terms(catalog: Catalog, popularity: Floats, likeness: Likeness | None, blend: Blend) -> Columns:
    """`popularity` is the prior that the dialogues trained."""
    age = np.nanmax(catalog.years, initial=0) - catalog.years
    fame = _fame(catalog, gathered=np.nan_to_num(-np.expm1(-(age + 1) / blend.voting_years), nan=1))
    columns = {
        Signal.POPULARITY: popularity,
        Signal.FAME: fame,
        Signal.NOT_A_HIT: np.minimum(0, blend.hit_fame - fame),
        Signal.QUALITY: quality(catalog),
        Signal.RECENCY: np.nan_to_num(np.exp(-age / blend.recent_years), nan=0.5),
        Signal.FIRST_OF_SERIES: -_later_in_series(catalog).astype(np.float32),
    }
    if likeness:
        columns |= {Signal.RECOMMENDED: likeness.recommended, Signal.SUGGESTED: likeness.suggested}  # type: ignore[dict-item]
    return Columns([Term("prior", signal) for signal in columns], np.array(list(columns.values()), np.float32))


def _fame(catalog: Catalog, gathered: Floats) -> Floats:
    """The log of the votes, in standard deviations. An item with none is usual.

    `gathered` is the share of its votes that each item has had time to get.
    """
    logs, known = np.log1p(catalog.votes / gathered), catalog.votes > 0
    if not known.any():
        return logs
    # Where all counts are much the same, small differences between them must not be blown up.
    return np.clip((logs - np.median(logs[known])) / max(float(logs[known].std()), 1.5), *_FAME_RANGE) * known


def _later_in_series(catalog: Catalog) -> Mask:
    codes = series_codes(catalog)
    members = np.flatnonzero(codes)
    first = np.full(int(codes.max(initial=0)) + 1, np.nan, np.float32)
    np.fmin.at(first, codes[members], catalog.years[members])
    return catalog.years > first[codes]
