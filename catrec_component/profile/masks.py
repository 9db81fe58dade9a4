"""Which items meet a wish."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache, reduce

import numpy as np

from catrec_component.catalog.item_table import SEPARATOR, Catalog, Mask
from catrec_component.catalog.topics import Topics
from catrec_component.read.wishes import Condition, Options, Wish


class Masks:
    """The arrays that it returns are shared: do not change them."""

    def __init__(self, catalog: Catalog, topics: Topics, unsuitable: Mapping[str, list[str]]) -> None:
        self.catalog = catalog
        self._topics = topics
        self._unsuitable = unsuitable
        self.condition = lru_cache(maxsize=64)(self._condition)

    def matching(self, options: Options) -> Mask:
        return reduce(np.logical_or, (reduce(np.logical_and, map(self.condition, option)) for option in options))

    def meeting(self, wish: Wish) -> Mask:
        """An item whose year or length is unknown meets no wish about it, not even a refusal."""
        mask = self.matching(wish.options)
        if not wish.refused:
            return mask
        if wish.kind in ("years", "length") and len(wish.conditions) == 1:
            mask = mask | self.unknown(wish.conditions[0])
        return ~mask

    def meeting_all(self, wishes: Iterable[Wish]) -> Mask:
        return reduce(np.logical_and, map(self.meeting, wishes), self.catalog.presentable)

    def unknown(self, condition: Condition) -> Mask:
        return np.isnan(self.catalog.years if condition.kind == "years" else self.catalog.minutes)

    def unsuitable(self, wishes: Iterable[Wish]) -> list[str]:
        """The categories that go against those wanted, as Horror does against Children."""
        wanted = {c.name for wish in wishes if not wish.refused for c in wish.conditions if c.kind == "category"}
        names = (other for name in sorted(wanted) for other in self._unsuitable.get(name, ()))
        return [name for name in names if name not in wanted and name in self.catalog.categories]

    def _condition(self, condition: Condition) -> Mask:
        catalog = self.catalog
        if condition.kind == "category":
            return catalog.flags[catalog.categories.index(condition.name)]
        if condition.topic:
            return self._topics.mask(condition.topic)
        if condition.kind == "person":
            return self._person(condition)
        if condition.kind == "rating" and condition.low < 0:  # "best rated" orders the items, and excludes none
            return np.ones(len(catalog), dtype=bool)
        numbers = {"years": "years", "length": "minutes", "rating": "ratings", "fame": "fame"}[condition.kind]
        values = getattr(catalog, numbers)
        return (values >= condition.low) & (values <= condition.high)

    def _person(self, person: Condition) -> Mask:
        """Those in the role asked for. Whoever never had that role was probably meant in the other."""
        rows = {role: column.rows_with(person.name) for role, column in self._people.items()}
        mask = np.zeros(len(self.catalog), dtype=bool)
        mask[rows.get(person.role) or rows["creators"] + rows["people"]] = True
        return mask

    @cached_property
    def _people(self) -> dict[str, "_Column"]:
        return {role: _Column(self.catalog.columns[role]) for role in ("creators", "people")}


class _Column:
    """A column of lists as one string. To search it takes a hundredth of the time that building an index would."""

    def __init__(self, cells: list[str]) -> None:
        self._text = SEPARATOR.join(("", *cells, ""))
        self._ends = np.cumsum(np.fromiter(map(len, cells), np.int64, len(cells)) + 1)

    def rows_with(self, value: str) -> list[int]:
        needle, places = SEPARATOR + value + SEPARATOR, [-1]
        while (place := self._text.find(needle, places[-1] + 1)) >= 0:
            places.append(place)
        return np.searchsorted(self._ends, places[1:], side="right").tolist()
