"""A catalogue as a file: a row an item, and a column a fact. The package `columns` decides what each column is."""

import csv
import re
import zlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from catrec_component import types
from catrec_component.catalog.cells import quote_formula
from catrec_component.catalog.columns.typed_table import TypedTable, read_table
from catrec_component.catalog.facts import STANDARD, Column
from catrec_component.catalog.findings import Warn, report
from catrec_component.catalog.item_table import FIELDS, LIST_FIELDS, SEPARATOR, Catalog, Item
from catrec_component.catalog.writing import written_whole
from catrec_component.errors import CatRecError

MAX_PREFERENCES = 150  # the commonest categories get one; the rest can still be asked for
_NO_FACTS = (*FIELDS, "parent", "imdb_id", "related")


@dataclass(frozen=True)
class CatalogFile:
    catalog: Catalog
    searched: dict[str, list[str]]  # texts, by heading, that are indexed but never stored
    related: list[tuple[int, ...]]  # for each row, the rows that the file calls alike, the best first
    report: str  # what was made of each column


@dataclass(frozen=True)
class Entry:
    """An item as a row gives it. What the row leaves out, the id too, is empty."""

    line: int
    item: Item
    offered: bool | None = None  # what the row says of that, if anything

    def __str__(self) -> str:
        return f"row {self.line} ({self.item.label or self.item.id})"


@dataclass(frozen=True)
class Entries:
    entries: list[Entry]
    catalog: Catalog  # the same items as a table, which describes their facts
    report: str


def read_catalog(path: Path | str, warn: Warn, roles: Mapping[str, str] | None = None) -> CatalogFile:
    """Read a whole catalogue. `roles` overrules the guesses, by heading. All its faults are raised together."""
    table = read_table(Path(path), warn, roles or {})
    catalog = _with_ids(_catalog(table))
    if not catalog.presentable.any():
        raise CatRecError(f"{path}: no item is offered: publish some, or ignore the column that says so with --column.")
    bare = np.flatnonzero(~catalog.presentable & np.array(catalog.columns["offered"]) & ~catalog.described)
    cases = [f"row {table.lines[row]} ({catalog.label(row)})" for row in bare.tolist()]
    report(warn, f"{path}: no category or description, so they can be named but are not offered", cases)
    alike = table.columns["related"].values if "related" in table.columns else [()] * len(catalog)
    related = [tuple(row for one in ids or () if (row := catalog.row_of(one)) is not None) for ids in alike]
    return CatalogFile(catalog, table.searched, related, table.report + _on_categories(catalog))


def read_entries(
    path: Path | str, warn: Warn, model: Catalog, roles: Mapping[str, str] | None = None, naming_only: bool = False
) -> Entries:
    """Read rows that name items of the model, by id or title, and give some of their facts. With `naming_only`, the
    columns that cannot tell which item a row means are passed over, faults and all."""
    facts = {name: column.fact for name, column in model.facts.items()}
    table = read_table(Path(path), warn, roles or {}, facts, naming_only)
    catalog = _catalog(table)
    offered = table.columns["offered"].values if "offered" in table.columns else [None] * len(catalog)
    return Entries(list(map(Entry, table.lines, catalog, offered)), catalog, table.report)


def _catalog(table: TypedTable) -> Catalog:
    size = len(table.lines)
    given = {name: table.columns[name].values if name in table.columns else [None] * size for name in FIELDS}
    columns: dict[str, list[Any]] = {
        name: [SEPARATOR.join(cell or ()) if name in LIST_FIELDS else cell or "" for cell in cells]
        for name, cells in given.items()
    }
    columns["mentions"] = [min(int(count or 0), 10**9) for count in given["mentions"]]
    columns["offered"] = [offered is not False for offered in given["offered"]]
    facts = {types.CATEGORIES: Column.of(STANDARD[types.CATEGORIES], [()] * size)}
    facts |= {name: Column.of(one.fact, one.values) for name, one in table.columns.items() if name not in _NO_FACTS}
    cells = table.columns[types.CATEGORIES].values if types.CATEGORIES in table.columns else []
    uses = Counter(name for cell in cells for name in cell or ())
    commonest = sorted(uses, key=lambda name: (-uses[name], name))[:MAX_PREFERENCES]
    kept = (column for name, column in facts.items() if name == types.CATEGORIES or column.known.any())
    return Catalog(columns, kept, sorted(commonest))


def _on_categories(catalog: Catalog) -> str:
    column = catalog.choices(types.CATEGORIES)
    if not column or not column.values:
        return "\n  No column gives categories. If one should, name it: --column HEADING=categories"
    more = len(column.values) > MAX_PREFERENCES
    return f"\n  The {MAX_PREFERENCES} commonest categories get preferences; all can be asked for." if more else ""


def _with_ids(catalog: Catalog) -> Catalog:
    ids = list(catalog.columns["id"])
    taken = set(ids)
    for row in (row for row, own in enumerate(ids) if not own):
        names = (name for fact in (types.CREATORS, types.PEOPLE) for name in catalog.value(fact, row) or ())
        ids[row] = _new_id(catalog.label(row), tuple(dict.fromkeys(names)), taken)
    return catalog.with_columns(id=ids)


def with_id(item: Item, taken: set[str]) -> Item:
    return item if item.id else replace(item, id=_new_id(item.label, item.everyone, taken))


def _new_id(label: str, names: tuple[str, ...], taken: set[str]) -> str:
    """An id that depends on the item's title and year, not on its row. It is added to `taken`."""
    stem = item_id = "-".join(re.findall(r"\w+", label.casefold()))[:32] or "item"
    while item_id in taken:
        item_id = f"{stem}-{zlib.crc32(f'{item_id} {label} {names}'.encode()):08x}"
    taken.add(item_id)
    return item_id


def write_catalog(catalog: Catalog, path: Path | str) -> None:
    """Write the items as a CSV file, with each fact's unit in its heading."""
    fields = [name for name in FIELDS if name != "qualifier"]
    units = {name: column.fact.unit for name, column in catalog.facts.items()}
    with written_whole(Path(path)) as new, new.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*fields, *(f"{name} ({unit})" if unit else name for name, unit in units.items())])
        for row in range(len(catalog)):
            cells = [*(catalog.columns[name][row] for name in fields), *(catalog.value(name, row) for name in units)]
            cells = [SEPARATOR.join(cell) if isinstance(cell, tuple) else cell for cell in cells]
            writer.writerow(quote_formula(cell) if isinstance(cell, str) else cell for cell in cells)
