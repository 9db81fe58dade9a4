"""The item table. It is held by column, so that loading is quick and filters are array operations."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from catrec_component import types
from catrec_component.catalog.facts import STANDARD, Choices, Column, Fact, as_floats
from catrec_component.types import Floats, Mask, Rows

if TYPE_CHECKING:
    from catrec_component.catalog.name_tables import NameTables

SEPARATOR = "|"
DESCRIBING = (types.CATEGORIES, types.CREATORS, types.KEYWORDS, types.DESCRIPTION, types.PRICE)


def _standard(name: str, default: Any = None) -> Any:
    return property(lambda item: item.facts.get(name, default))


@dataclass(frozen=True)
class Item:
    """One item. `facts` has its known values by name; the standard ones can also be read as attributes."""

    id: str
    title: str
    categories: tuple[str, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)
    link: str = ""
    image: str = ""
    aliases: tuple[str, ...] = ()  # other titles
    other_ids: tuple[str, ...] = ()  # ids that dialogues also use for it
    mentions: int = 0  # how many training dialogues name it
    offered: bool = True  # an item that is not can still be named, liked and asked about
    qualifier: str = ""  # what tells it from its namesakes, such as a branch's street

    year = _standard(types.YEAR)
    minutes = _standard(types.MINUTES)
    rating = _standard(types.RATING)
    votes = _standard(types.VOTES)
    creators = _standard(types.CREATORS, ())
    people = _standard(types.PEOPLE, ())
    keywords = _standard(types.KEYWORDS, ())
    description = _standard(types.DESCRIPTION, "")

    @property
    def label(self) -> str:
        return label_of(self.title, self.year, self.qualifier)

    @property
    def everyone(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.creators + self.people))


FIELDS = ("id", "title", "link", "image", "aliases", "other_ids", "mentions", "offered", "qualifier")
LIST_FIELDS = frozenset(("aliases", "other_ids"))


def label_of(title: str, year: Any, qualifier: str = "") -> str:
    details = f"{year}, {qualifier}" if year and qualifier else year or qualifier
    return f"{title} ({details})" if details else title


def cell_values(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(SEPARATOR)) if cell else ()


class Catalog:
    """Items by row number. Rows are for arrays; whatever is stored names an item by its id.

    `columns` has a list for each of FIELDS, with the values of a list field joined by `|`. `facts` has the typed
    columns by name, the categories among them. `categories` are those that have a preference, in the model's order.
    `stored_names` are for `packing.name_tables`; a catalogue that is made from this one does not inherit them.
    """

    def __init__(
        self,
        columns: Mapping[str, list[Any]],
        facts: Iterable[Column],
        categories: Iterable[str],
        stored_names: "NameTables | None" = None,
    ) -> None:
        self.stored_names = stored_names
        self.columns = {name: columns[name] for name in FIELDS}
        self.facts = {column.fact.name: column for column in facts}
        self.categories = tuple(categories)

    @classmethod
    def of(
        cls, items: Iterable[Item], facts: Iterable[Fact] = (), categories: Iterable[str] | None = None
    ) -> "Catalog":
        """`facts` describes those of the items' facts that are not standard."""
        items = list(items)
        columns = {name: [getattr(item, name) for item in items] for name in FIELDS}
        for name in LIST_FIELDS:
            columns[name] = [SEPARATOR.join(values) for values in columns[name]]
        used = {name for item in items for name in item.facts}
        described = STANDARD | {fact.name: fact for fact in facts}
        typed = [Column.of(described[types.CATEGORIES], [item.categories for item in items])]
        typed += [Column.of(described[name], [i.facts.get(name) for i in items]) for name in described if name in used]
        if categories is None:
            categories = sorted({name for item in items for name in item.categories})
        return cls(columns, typed, categories)

    def take(self, rows: Rows) -> "Catalog":
        columns = {name: [column[row] for row in rows.tolist()] for name, column in self.columns.items()}
        return Catalog(columns, (column.take(rows) for column in self.facts.values()), self.categories)

    def with_marks(self, safety: Container[str], hidden: Container[str]) -> "Catalog":
        """With these further facts marked as matters of safety, and as hidden."""
        facts = []
        for name, column in self.facts.items():
            marks = {"safety": column.fact.safety or name in safety, "hidden": column.fact.hidden or name in hidden}
            facts.append(replace(column, fact=replace(column.fact, **marks)))  # type: ignore[type-var, arg-type]
        return Catalog(self.columns, facts, self.categories)

    def with_columns(self, **columns: list[Any]) -> "Catalog":
        return Catalog(self.columns | columns, self.facts.values(), self.categories)

    def __len__(self) -> int:
        return len(self.columns["id"])

    def __getitem__(self, row: int) -> Item:
        cells: dict[str, Any] = {
            name: cell_values(column[row]) if name in LIST_FIELDS else column[row]
            for name, column in self.columns.items()
        }
        facts: dict[str, Any] = {name: value for name, one in self.facts.items() if (value := one[row]) is not None}
        return Item(categories=facts.pop(types.CATEGORIES, ()), facts=facts, **cells)

    def __iter__(self) -> Iterator[Item]:
        return map(self.__getitem__, range(len(self)))

    def value(self, name: str, row: int) -> Any:
        """One fact of one item, or None."""
        return self.facts[name][row] if name in self.facts else None

    def choices(self, name: str) -> Choices | None:
        return column if isinstance(column := self.facts.get(name), Choices) else None

    def label(self, row: int) -> str:
        return label_of(self.columns["title"][row], self.value(types.YEAR, row), self.columns["qualifier"][row])

    def row_of(self, item_id: str) -> int | None:
        return self._rows.get(item_id)

    @cached_property
    def _rows(self) -> dict[str, int]:
        rows = {other: row for row, cell in enumerate(self.columns["other_ids"]) for other in cell_values(cell)}
        return rows | {item_id: row for row, item_id in enumerate(self.columns["id"])}

    @cached_property
    def namesakes(self) -> dict[str, list[int]]:
        """The rows of each title that several items have."""
        titles = self.columns["title"]
        rows: dict[str, list[int]] = {title: [] for title, count in Counter(titles).items() if count > 1}
        for row, title in enumerate(titles):
            if title in rows:
                rows[title].append(row)
        return rows

    @cached_property
    def flags(self) -> Mask:
        """Categories by items: True where the item has the category."""
        column = self.choices(types.CATEGORIES)
        assert column
        place = {name: index for index, name in enumerate(self.categories)}
        places = np.array([place.get(name, -1) for name in column.values], dtype=np.intp)
        table = np.zeros((len(self.categories) + 1, len(self)), dtype=bool)  # the last row takes those without a place
        table[places[column.codes], column.owners] = True
        return table[:-1]

    @cached_property
    def years(self) -> Floats:
        return as_floats(self.facts.get(types.YEAR), len(self))

    @cached_property
    def ratings(self) -> Floats:
        return as_floats(self.facts.get(types.RATING), len(self))

    @cached_property
    def rating_scale(self) -> int | None:
        """The best rating possible."""
        best = np.nan_to_num(self.ratings).max(initial=0)
        return next((scale for scale in (5, 10, 100) if 0 < best <= scale), None)

    @cached_property
    def votes(self) -> Floats:
        return np.nan_to_num(as_floats(self.facts.get(types.VOTES), len(self)))

    @cached_property
    def fame(self) -> Floats:
        """How well known each item is, from 0 to 1, by its votes. Mentions in dialogues can only raise it, since
        an item may be newer than they are."""
        logs = [np.log1p(counts) for counts in (self.votes, np.array(self.columns["mentions"], dtype=np.float32))]
        voted, named = (log / (log.max() or 1) for log in logs)
        return np.maximum(voted, (voted + named) / 2) if voted.any() else named

    @cached_property
    def described(self) -> Mask:
        """False for a bare title. In a catalogue without categories, no title counts as bare."""
        known = np.logical_or.reduce([self.facts[name].known for name in DESCRIBING if name in self.facts])
        return known | (not self.categories)

    @cached_property
    def presentable(self) -> Mask:
        """False for the items that are not on offer, and for those that we know too little of: bare titles, and the
        unrated namesakes of a well-known item, which dialogues mostly name by mistake."""
        titles = self.columns["title"]
        known = {titles[row].lower().removeprefix("the ") for row in np.flatnonzero(self.votes >= 1000).tolist()}
        fit = self.described.copy()
        for row in np.flatnonzero((self.votes < 20) & (np.array(self.columns["mentions"]) > 0)).tolist():
            fit[row] &= titles[row].lower().removeprefix("the ") not in known
        return fit & np.array(self.columns["offered"], dtype=bool)
