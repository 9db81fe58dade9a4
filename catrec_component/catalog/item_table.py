"""The item table. It is held by column, so that loading is quick and filters are array operations."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Floats = NDArray[np.float32]
SEPARATOR = "|"


@dataclass(frozen=True)
class Item:
    """The facts on one item."""

    id: str
    title: str
    categories: tuple[str, ...] = ()
    year: int | None = None
    creators: tuple[str, ...] = ()  # directors, authors
    people: tuple[str, ...] = ()  # the cast; the most prominent first
    keywords: tuple[str, ...] = ()  # the most telling first
    minutes: int | None = None
    rating: float | None = None
    votes: int | None = None  # how many ratings the mean is of
    description: str = ""
    link: str = ""
    aliases: tuple[str, ...] = ()  # other titles
    other_ids: tuple[str, ...] = ()  # ids that dialogues also use for it
    mentions: int = 0  # how many training dialogues name it

    @property
    def label(self) -> str:
        return _label(self.title, self.year)

    @property
    def everyone(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.creators + self.people))


FIELDS = tuple(field.name for field in fields(Item))
LIST_FIELDS = frozenset(field.name for field in fields(Item) if field.default == ())


def _label(title: str, year: int | None) -> str:
    return f"{title} ({year})" if year else title


def cell_values(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(SEPARATOR)) if cell else ()


class Catalog:
    """Items by row number. Rows are for arrays; whatever is stored names an item by its id.

    `columns` has a list for each field of `Item`, with the values of a list field joined by `|`.
    """

    def __init__(self, columns: Mapping[str, list[Any]], categories: Iterable[str]) -> None:
        self.columns = {name: columns[name] for name in FIELDS}
        self.categories = tuple(categories)

    @classmethod
    def of(cls, items: Iterable[Item], categories: Iterable[str] | None = None) -> "Catalog":
        items = list(items)
        columns = {name: [getattr(item, name) for item in items] for name in FIELDS}
        for name in LIST_FIELDS:
            columns[name] = [SEPARATOR.join(values) for values in columns[name]]
        if categories is None:
            categories = sorted({name for item in items for name in item.categories})
        return cls(columns, categories)

    def __len__(self) -> int:
        return len(self.columns["id"])

    def __getitem__(self, row: int) -> Item:
        cells: dict[str, Any] = {
            name: cell_values(column[row]) if name in LIST_FIELDS else column[row]
            for name, column in self.columns.items()
        }
        return Item(**cells)

    def __iter__(self) -> Iterator[Item]:
        return map(self.__getitem__, range(len(self)))

    def label(self, row: int) -> str:
        return _label(self.columns["title"][row], self.columns["year"][row])

    def row_of(self, item_id: str) -> int | None:
        return self._rows.get(item_id)

    @cached_property
    def _rows(self) -> dict[str, int]:
        rows = {other: row for row, cell in enumerate(self.columns["other_ids"]) for other in cell_values(cell)}
        return rows | {item_id: row for row, item_id in enumerate(self.columns["id"])}

    @cached_property
    def flags(self) -> Mask:
        """Categories by items: True where the item has the category."""
        kinds: dict[str, int] = {}
        kind_of = [kinds.setdefault(cell, len(kinds)) for cell in self.columns["categories"]]
        place = {name: index for index, name in enumerate(self.categories)}
        table = np.zeros((len(self.categories), len(kinds)), dtype=bool)
        for cell, kind in kinds.items():
            table[[place[name] for name in cell_values(cell)], kind] = True
        return np.ascontiguousarray(table[:, kind_of])

    @cached_property
    def years(self) -> Floats:
        return self._numbers("year")

    @cached_property
    def minutes(self) -> Floats:
        return self._numbers("minutes")

    @cached_property
    def ratings(self) -> Floats:
        return self._numbers("rating")

    @cached_property
    def votes(self) -> Floats:
        return np.nan_to_num(self._numbers("votes"))

    @cached_property
    def fame(self) -> Floats:
        """How well known each item is, from 0 to 1, by its votes. Mentions in dialogues can only raise it, since
        an item may be newer than they are."""
        logs = [np.log1p(counts) for counts in (self.votes, self._numbers("mentions"))]
        voted, named = (log / (log.max() or 1) for log in logs)
        return np.maximum(voted, (voted + named) / 2) if voted.any() else named

    @cached_property
    def presentable(self) -> Mask:
        """False for items that we know too little of to offer: bare titles, and the unrated namesakes of a
        well-known item, which dialogues mostly name by mistake."""
        titles = self.columns["title"]
        known = {titles[row].lower().removeprefix("the ") for row in np.flatnonzero(self.votes >= 1000).tolist()}
        fit = self.flags.any(axis=0)
        for row in np.flatnonzero(~fit).tolist():
            fit[row] = any(self.columns[name][row] for name in ("creators", "keywords", "description"))
        for row in np.flatnonzero((self.votes < 20) & (np.array(self.columns["mentions"]) > 0)).tolist():
            fit[row] &= titles[row].lower().removeprefix("the ") not in known
        return fit

    def _numbers(self, column: str) -> Floats:
        """A column as an array, with NaN where the value is unknown."""
        return np.array(self.columns[column], dtype=np.float32)
