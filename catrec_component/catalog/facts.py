"""Facts: the typed columns of the item table. One mechanism filters, sorts and shows them all."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import auto
from functools import cached_property
from typing import Any

import numpy as np

from catrec_component import types
from catrec_component.types import Condition, Floats, Mask, Name, Rows

Value = float | bool | str | tuple[str, ...]
LEVELS = ">"  # between the levels of a value such as "Clothing > Hats"


class FactType(Name):
    NUMBER = auto()
    CHOICE = auto()  # one or several values, maybe from a hierarchy
    ORDERED = auto()
    FLAG = auto()  # yes or no
    TEXT = auto()


@dataclass(frozen=True)
class Fact:
    """What a column holds. An item's value is a number, a tuple of choices, one of `order`, a bool or a text."""

    name: str  # in lower case, with spaces between its words
    type: FactType
    unit: str = ""  # of a number: "minutes", "kg", "$"
    order: tuple[str, ...] = ()  # of an ordered choice, the lowest first
    safety: bool = False  # an item whose value is unknown does not clear a refusal
    hidden: bool = False  # it can be asked for, but is not shown unasked: a film's ending
    heading: str = field(default="", compare=False)  # the words of the owner's heading, where `name` is another


STANDARD = {
    fact.name: fact
    for fact in (
        Fact(types.CATEGORIES, FactType.CHOICE),
        Fact(types.YEAR, FactType.NUMBER),
        Fact(types.CREATORS, FactType.CHOICE),
        Fact(types.PEOPLE, FactType.CHOICE),  # the most prominent first
        Fact(types.KEYWORDS, FactType.CHOICE),  # the most telling first
        Fact(types.MINUTES, FactType.NUMBER, "minutes"),
        Fact(types.RATING, FactType.NUMBER),
        Fact(types.VOTES, FactType.NUMBER),
        Fact(types.DESCRIPTION, FactType.TEXT),
        Fact(types.SERIES, FactType.CHOICE),
        Fact(types.AGE, FactType.NUMBER, safety=True),
    )
}


class Column(ABC):
    """A fact's value for each item."""

    fact: Fact

    @staticmethod
    def of(fact: Fact, values: Sequence[Any]) -> "Column":
        """None stands for an unknown value."""
        if fact.type is FactType.CHOICE:
            numbers: dict[str, int] = {}
            codes = [numbers.setdefault(one, len(numbers)) for value in values for one in value or ()]
            starts = np.cumsum([0, *(len(value or ()) for value in values)], dtype=np.int32)
            return Choices(fact, list(numbers), starts, np.array(codes, dtype=np.int32))
        if fact.type is FactType.TEXT:
            return Texts(fact, [value or "" for value in values])
        if fact.type is FactType.ORDERED:
            places = {name: place for place, name in enumerate(fact.order)}
            values = [None if value is None else places[value] for value in values]
        return Numbers(fact, np.array(values, dtype=np.float64))

    @abstractmethod
    def __getitem__(self, row: int) -> Value | None: ...

    @property
    @abstractmethod
    def known(self) -> Mask: ...

    @abstractmethod
    def matching(self, condition: Condition) -> Mask:
        """The items that have the condition's values or lie in its range."""

    @abstractmethod
    def take(self, rows: Rows) -> "Column": ...


@dataclass(frozen=True, eq=False)
class Numbers(Column):
    """Numbers, places in an order, or 1 and 0 for yes and no. NaN is unknown."""

    fact: Fact
    numbers: np.ndarray

    def __getitem__(self, row: int) -> Value | None:
        number = self.numbers.item(row)
        if math.isnan(number):
            return None
        if self.fact.type is FactType.ORDERED:
            return self.fact.order[int(number)]
        return bool(number) if self.fact.type is FactType.FLAG else int(number) if number.is_integer() else number

    @cached_property
    def known(self) -> Mask:
        return ~np.isnan(self.numbers)

    def matching(self, condition: Condition) -> Mask:
        return (self.numbers >= condition.low) & (self.numbers <= condition.high)

    def take(self, rows: Rows) -> "Numbers":
        return Numbers(self.fact, self.numbers[rows])


@dataclass(frozen=True, eq=False)
class Choices(Column):
    """An item's values are `values[code]` for each of `codes[starts[row]:starts[row + 1]]`."""

    fact: Fact
    values: list[str]
    starts: Rows
    codes: Rows

    def __getitem__(self, row: int) -> tuple[str, ...] | None:
        return tuple(map(self.values.__getitem__, self.codes_at(row))) or None

    def codes_at(self, row: int) -> list[int]:
        return self.codes[self.starts.item(row) : self.starts.item(row + 1)].tolist()

    @cached_property
    def known(self) -> Mask:
        return np.diff(self.starts) > 0

    @cached_property
    def owners(self) -> Rows:
        """The row of each of `codes`."""
        return np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))

    @cached_property
    def counts(self) -> Rows:
        """How many items have each value."""
        return np.bincount(self.codes, minlength=len(self.values))

    @cached_property
    def code_of(self) -> dict[str, int]:
        return dict(zip(self.values, range(len(self.values)), strict=True))

    def entries(self, codes: Iterable[int]) -> Rows:
        """The places in `codes` that hold any of these."""
        wanted = np.zeros(len(self.values), dtype=bool)
        wanted[list(codes)] = True
        return np.flatnonzero(wanted[self.codes])

    def matching(self, condition: Condition) -> Mask:
        """A level of a hierarchy stands for all below it."""
        codes = [self.code_of[value] for value in condition.values if value in self.code_of]
        codes += [code for value in condition.values for code in self._below.get(value, ())]
        mask = np.zeros(len(self.starts) - 1, dtype=bool)
        mask[self.owners[self.entries(codes)]] = True
        return mask

    def take(self, rows: Rows) -> "Choices":
        starts = np.append(0, np.cumsum(np.diff(self.starts)[rows])).astype(np.int32)
        used, codes = np.unique(self.codes[entries_of(self.starts, rows)[1]], return_inverse=True)
        return Choices(self.fact, [self.values[code] for code in used.tolist()], starts, codes.astype(np.int32))

    @cached_property
    def _below(self) -> dict[str, list[int]]:
        below: dict[str, list[int]] = {}
        for code, value in enumerate(self.values if LEVELS in "".join(self.values) else ()):
            for level in value.split(LEVELS) if LEVELS in value else ():
                below.setdefault(level.strip(), []).append(code)
        return below


@dataclass(frozen=True, eq=False)
class Texts(Column):
    fact: Fact
    texts: list[str]

    def __getitem__(self, row: int) -> str | None:
        return self.texts[row] or None

    @cached_property
    def known(self) -> Mask:
        return np.fromiter(map(bool, self.texts), bool, len(self.texts))

    def matching(self, condition: Condition) -> Mask:
        """Words in a text are asked for as a topic, so this is only for whole texts."""
        return np.fromiter((text in condition.values for text in self.texts), bool, len(self.texts))

    def take(self, rows: Rows) -> "Texts":
        return Texts(self.fact, [self.texts[row] for row in rows.tolist()])


def entries_of(starts: Rows, rows: Rows) -> tuple[Rows, Rows]:
    """For each entry that a sparse table has in `rows`: its row's place in `rows`, and its place in the table."""
    ends = starts[1:][rows]
    sizes = ends - starts[rows]
    owners = np.arange(len(rows)).repeat(sizes)
    return owners, np.arange(len(owners)) + (ends - sizes.cumsum())[owners]


def as_floats(column: Column | None, size: int) -> Floats:
    """A column of numbers as the model reads it, all unknown where the catalogue lacks it."""
    return column.numbers.astype(np.float32) if isinstance(column, Numbers) else np.full(size, np.nan, np.float32)
