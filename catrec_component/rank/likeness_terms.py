"""How like each item is to those that came up in the conversation."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from catrec_component import types
from catrec_component.catalog.facts import entries_of
from catrec_component.catalog.item_table import Catalog
from catrec_component.rank.blend import Blend, Signal
from catrec_component.rank.likeness import Likeness
from catrec_component.rank.terms import Entries, Group, Lookups, Products, Term
from catrec_component.types import Floats, Kind, Query, Rows

_USUAL_ERA = 0.35  # how near two random years are; taking it off lets the term be negative


@dataclass(frozen=True)
class Named:
    """The rows that came up, by what the user made of them. Each is in one list only."""

    liked: list[int]
    mentioned: list[int]
    passed: list[int]
    disliked: list[int]

    @classmethod
    def of(cls, query: Query, most: int) -> "Named":
        taken: set[int] = set()

        def latest(rows: Iterable[int]) -> list[int]:
            kept = [row for row in dict.fromkeys(rows) if row not in taken][-most:]
            taken.update(kept)
            return kept

        disliked = latest(query.disliked[-most:])
        liked = latest(row for turn in query.utterances for row in turn.liked[-most:])
        mentioned = latest(row for turn in query.utterances for row in turn.items[-most:])
        return cls(liked, mentioned, latest(query.passed[-most:]), disliked)


class LikenessTerms:
    def __init__(self, catalog: Catalog, likeness: Likeness, blend: Blend) -> None:
        self._catalog, self._likeness, self._blend = catalog, likeness, blend
        self._ties_of = lru_cache(maxsize=256)(lambda liked: tuple(self._ties(list(liked))))
        self._near_to = lru_cache(maxsize=512)(self._nearness_to_a_year)

    def groups(self, named: Named) -> Iterator[Group]:
        """Being unlike a disliked item, or like one that was let pass, is no reason, so those count as `other`."""
        roles: list[tuple[Kind, Signal, list[int], int]] = [
            ("item", Signal.LIKED, named.liked, 1),
            ("mention", Signal.MENTIONED, named.mentioned, 1),
            ("other", Signal.PASSED, named.passed, 1),
            ("other", Signal.DISLIKED, named.disliked, -1),
        ]
        if terms := [Term(kind, signal, row=row) for kind, signal, rows, _ in roles for row in rows]:
            vectors = np.concatenate([self._together(rows) * sign for _, _, rows, sign in roles if rows])
            yield Products(terms, vectors, self._likeness.vectors, self._likeness.scale)
        if named.liked:
            yield from self._ties_of(tuple(named.liked))
        if (rows := named.liked + named.mentioned) and types.YEAR in self._catalog.facts:
            nearness = self._nearness(rows, 1).max(axis=0, keepdims=True)
            yield Lookups([Term("other", Signal.SAME_YEAR)], nearness * self._recency, self._years[1])

    def _together(self, rows: list[int]) -> Floats:
        """The items' vectors, scaled so that their sum is as long as one of them. What they agree on then counts."""
        vectors = self._likeness.of(rows)
        total = np.add.reduce(vectors)
        return vectors / max(1, total.dot(total)) ** 0.5

    def _ties(self, liked: list[int]) -> Iterator[Group]:
        def terms(signal: Signal) -> list[Term]:
            return [Term("item", signal, row=row) for row in liked]

        likeness, rows = self._likeness, np.array(liked)
        numbers, entries = entries_of(likeness.related_starts, rows)
        amounts = likeness.related_values[entries].astype(np.float32) / len(rows) ** 0.5
        yield Entries(terms(Signal.RELATED), numbers, likeness.related_rows[entries], amounts)
        if types.YEAR in self._catalog.facts:
            nearness = self._nearness(liked, self._blend.era_years, _USUAL_ERA) / len(liked)
            yield Lookups(terms(Signal.SAME_ERA), nearness, self._years[1])
        if types.SERIES in self._catalog.facts and any(own := self._series[rows]):
            members, series = self._in_a_series
            numbers, places = divmod((own[:, None] == series).ravel().nonzero()[0], len(series))
            yield Entries(terms(Signal.OTHER_SERIES), numbers, members[places], np.full(len(places), -1, np.float32))

    def _nearness(self, rows: list[int], reach: float, usual: float = 0) -> Floats:
        """The rows by the catalogue's years."""
        return np.array([self._near_to(code, reach, usual) for code in self._years[1][rows].tolist()])

    def _nearness_to_a_year(self, code: int, reach: float, usual: float) -> Floats:
        years = self._years[0]
        return np.nan_to_num(np.exp(-np.abs(years - years[code]) / reach) - usual)

    @cached_property
    def _recency(self) -> Floats:
        years = self._years[0]
        return np.nan_to_num(np.exp((years - np.nanmax(years, initial=0)) / self._blend.recent_years))

    @cached_property
    def _years(self) -> tuple[Floats, Rows]:
        return np.unique(self._catalog.years, return_inverse=True)

    @cached_property
    def _series(self) -> Rows:
        return series_codes(self._catalog)

    @cached_property
    def _in_a_series(self) -> tuple[Rows, Rows]:
        """The rows, and their series."""
        return np.flatnonzero(self._series), self._series[self._series > 0]


def series_codes(catalog: Catalog) -> Rows:
    """A number for each item's first series, or 0."""
    codes = np.zeros(len(catalog), np.int32)
    if series := catalog.choices(types.SERIES):
        codes[series.known] = series.codes[series.starts[:-1][series.known]] + 1
    return codes
