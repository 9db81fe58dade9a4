"""A column as the file has it, and what is made of it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from catrec_component.catalog.cells import is_unknown
from catrec_component.catalog.columns.headings import Heading
from catrec_component.catalog.facts import Fact

_SAMPLE = 500  # different cells; enough to tell a column's type


@dataclass(frozen=True, eq=False)
class Source:
    heading: Heading
    cells: list[str]
    decimal_comma: bool = False  # the file's other columns, or its separator, say that "1,234" is a fraction
    option: bool = False  # a shop's variants differ in it
    parts: tuple[str, ...] = ()  # the file's headings, if the column was put together from several

    @cached_property
    def counts(self) -> Counter[str]:
        """The number of rows of each cell that says something."""
        return Counter({cell: rows for cell, rows in Counter(self.cells).items() if not is_unknown(cell)})

    @cached_property
    def sample(self) -> list[str]:
        cells = list(self.counts)
        return cells[:: len(cells) // _SAMPLE + 1]

    def share(self, fits: Callable[[str], object]) -> float:
        """About what share of the rows that say something pass the test."""
        rows = sum(self.counts[cell] for cell in self.sample)
        return sum(self.counts[cell] for cell in self.sample if fits(cell)) / rows if rows else 0

    def spread(self, meanings: Mapping[str, Any]) -> list[Any]:
        """Each row's value, given that of each different cell."""
        return list(map(meanings.get, self.cells))


@dataclass(frozen=True, eq=False)
class Typed:
    """A value for each row, or None. Ids, titles and links are held like texts until the table is made."""

    fact: Fact
    values: list[Any]
    remark: str = ""  # for the report: a guess that the owner should see
    misfits: frozenset[str] = field(default_factory=frozenset)  # the cells that could not be read
    expected: str = ""  # what those should be like, where they count as faults
