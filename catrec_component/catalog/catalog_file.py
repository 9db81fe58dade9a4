"""A catalogue as a CSV file: a row an item, a column a field of `Item`, and `|` between the values in a cell."""

import csv
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from catrec_component.catalog.cells import NUMBERS, identifier, is_unknown, number, quote_formula, unquote_formula
from catrec_component.catalog.facts import STANDARD, Column, Fact, FactType
from catrec_component.catalog.item_table import FIELDS, LIST_FIELDS, SEPARATOR, Catalog, Item, cell_values
from catrec_component.catalog.naming import split_title
from catrec_component.catalog.sheets import Layout, Row, Warn, read_rows
from catrec_component.errors import CatRecError

MAX_ITEMS = 2_000_000
REPORTED = 10  # rows named in one warning

_SYNONYMS = {
    "id": "movieid itemid bookid productid recipeid sku isbn",
    "title": "name titles moviename movietitle booktitle primarytitle film movie item recipe product",
    "categories": "category genres genre",
    "year": "releaseyear startyear released releasedate published publicationyear yearpublished",
    "creators": "creator directors director authors author writers writer artists artist chef",
    "people": "cast actors actor stars starring",
    "keywords": "keyword tags tag ingredients",
    "minutes": "runtime runtimeminutes duration length time totaltime",
    "rating": "averagerating avgrating imdbrating voteaverage",
    "votes": "numvotes votecount ratingscount",
    "description": "summary overview plot synopsis",
    "link": "url",
    "aliases": "alias aka originaltitle",
    "imdb_id": "imdbid imdb tconst const",
}
_HEADINGS = {field.replace("_", ""): field for field in FIELDS} | {
    heading: field for field, headings in _SYNONYMS.items() for heading in headings.split()
}
_NAMES = ("creators", "people")


@dataclass(frozen=True)
class Entry:
    """An item as one row gives it. What the row leaves out, the id too, is empty."""

    line: int
    item: Item

    def __str__(self) -> str:
        return f"row {self.line} ({self.item.label or self.item.id})"


@dataclass(frozen=True)
class CatalogFile:
    catalog: Catalog
    searched: dict[str, list[str]]
    related: list[tuple[int, ...]]
    report: str


def read_catalog(path: Path | str, warn: Warn, roles: Any = None) -> CatalogFile:
    """Read a whole catalogue."""
    csv.field_size_limit(10**7)
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    table = {name: [unquote_formula(row[at]) for row in rows] for at, name in enumerate(header)}
    empty = [""] * len(rows)
    searched = {name: table.pop(name) for name in header if name.startswith("search_")}
    related = table.pop("related", empty)
    columns: dict[str, list[Any]] = {name: table.pop(name, empty) for name in FIELDS}
    taken: set[str] = set()
    columns["id"] = [with_id(Item(*pair), taken).id for pair in zip(columns["id"], columns["title"], strict=True)]
    columns |= {"mentions": [0] * len(rows), "offered": [True] * len(rows)}
    facts = [_column(name, cells) for name, cells in table.items() if any(cells)]
    names = sorted({name for cell in table["categories"] for name in cell_values(cell)})
    catalog = Catalog(columns, facts, names)
    alike = [tuple(row for one in cell_values(cell) if (row := catalog.row_of(one)) is not None) for cell in related]
    return CatalogFile(catalog, searched, alike, "")


def _column(name: str, cells: list[str]) -> Column:
    seen = set(cells) - {""}
    fact = STANDARD.get(name, Fact(name, FactType.CHOICE))
    if seen <= {"yes", "no"}:
        return Column.of(Fact(name, FactType.FLAG), [cell == "yes" if cell else None for cell in cells])
    for order in (("none", "mild", "moderate", "strong"), ("G", "PG", "PG-13", "R", "NC-17")):
        if seen <= set(order):
            return Column.of(Fact(name, FactType.ORDERED, order=order), [cell or None for cell in cells])
    if fact.type is FactType.NUMBER:
        return Column.of(fact, [float(cell) if cell else None for cell in cells])
    return Column.of(fact, cells if fact.type is FactType.TEXT else list(map(cell_values, cells)))


def read_entries(path: Path | str, warn: Warn) -> list[Entry]:
    """Read rows that may only name an item, by id or title, and give some of its facts."""
    return _entries(Path(path), Layout(_HEADINGS, [["title", "id", "imdb_id"]]), warn)


def write_catalog(catalog: Catalog, path: Path | str) -> None:
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(FIELDS)
        for row in zip(*(catalog.columns[name] for name in FIELDS), strict=True):
            writer.writerow(quote_formula(cell) if isinstance(cell, str) else cell for cell in row)


def with_id(item: Item, taken: set[str]) -> Item:
    """Give an item without an id one that depends on its title and year, not on its row, and add it to `taken`."""
    if item.id:
        return item
    stem = item_id = "-".join(re.findall(r"\w+", item.label.casefold()))[:32] or "item"
    while item_id in taken:
        item_id = f"{stem}-{zlib.crc32(f'{item_id} {item.label} {item.everyone}'.encode()):08x}"
    taken.add(item_id)
    return replace(item, id=item_id)


def report(warn: Warn, finding: str, cases: Sequence[object]) -> None:
    """One warning for all the cases of a finding."""
    if cases:
        rest = f" and {len(cases) - REPORTED:,} more" if len(cases) > REPORTED else ""
        warn(f"{finding}: {', '.join(map(str, cases[:REPORTED]))}{rest}.")


def _entries(path: Path, layout: Layout, warn: Warn) -> list[Entry]:
    entries: list[Entry] = []
    barred: set[str] = set()
    for row in read_rows(path, layout, warn):
        if len(entries) == MAX_ITEMS:
            raise CatRecError(f"{path} has more than the limit of {MAX_ITEMS:,} items: keep those that you offer.")
        barred.update(field for field in LIST_FIELDS if SEPARATOR in row.cells.get(field, ""))
        entries.append(Entry(row.line, _item(path, row)))
    if not entries:
        raise CatRecError(f"{path} has a header and no items: add a row for each.")
    for field in ("categories", "keywords", *_NAMES):
        if field not in barred:
            report(warn, f"{path}: '{field}' has no '|', so it is split at ',' and ';'", _split_lists(entries, field))
    _spell_categories_alike(entries)
    return list(_without_repeats(path, entries, warn))


def _item(path: Path, row: Row) -> Item:
    facts: dict[str, Any] = {"id": "", "title": ""}
    for field, raw in row.cells.items():
        cell = unquote_formula(unicodedata.normalize("NFC", raw))
        if field not in ("id", "title") and is_unknown(cell):
            continue
        if field in NUMBERS:
            try:
                facts[field] = number(field, cell)
            except ValueError as error:
                raise CatRecError(
                    f"{path}, row {row.line}: {field} is {cell[:40]!r}: write {error}, or leave the cell empty."
                ) from error
        else:
            facts[field] = _distinct(cell.split(SEPARATOR)) if field in LIST_FIELDS else cell
    facts["id"] = identifier(facts["id"])
    if imdb := re.fullmatch(r"(?:tt)?(\d{1,9})", identifier(facts.pop("imdb_id", ""))):
        facts["id"] = facts["id"] or f"tt{imdb[1]:0>7}"
        facts.setdefault("link", f"https://www.imdb.com/title/tt{imdb[1]:0>7}/")
    facts["title"], year, aliases = split_title(facts["title"])
    facts.setdefault("year", year)
    facts["aliases"] = _distinct(SEPARATOR.join([*facts.get("aliases", ()), *aliases]).split(SEPARATOR))
    return Item(**facts)


def _distinct(values: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, values))))


def _change(entry: Entry, field: str, values: Any) -> Entry:
    return Entry(entry.line, replace(entry.item, **{field: values}))


def _split_lists(entries: list[Entry], field: str) -> list[Entry]:
    """Split "Action, Comedy" in place, but not "Austen, Jane". Returns the entries that changed."""
    changed = []
    for at, entry in enumerate(entries):
        parts = _distinct(re.split("[,;]", "".join(getattr(entry.item, field))))
        if len(parts) > 1 and (field not in _NAMES or all(" " in part for part in parts)):
            entries[at] = _change(entry, field, parts)
            changed.append(entry)
    return changed


def _spell_categories_alike(entries: list[Entry]) -> None:
    """Where a category is written in several letter cases, the commonest wins."""
    usual: dict[str, str] = {}
    for name, _ in Counter(name for entry in entries for name in entry.item.categories).most_common():
        usual.setdefault(name.casefold(), name)
    for at, entry in enumerate(entries):
        names = _distinct([usual[name.casefold()] for name in entry.item.categories])
        if names != entry.item.categories:
            entries[at] = _change(entry, "categories", names)


def _without_repeats(path: Path, entries: list[Entry], warn: Warn) -> Iterator[Entry]:
    by_id: dict[str, Entry] = {}
    by_name: dict[tuple[str, tuple[str, ...]], Entry] = {}
    repeats, namesakes = [], []
    for entry in entries:
        item = entry.item
        first = by_id.setdefault(item.id, entry) if item.id else entry
        if first.item.title.casefold() != item.title.casefold():
            raise CatRecError(f"{path}: {first} and {entry} have the same id {item.id!r}: give each its own.")
        if first is entry and item.title:
            first = by_name.setdefault((item.label.casefold(), item.creators or item.people), entry)
            if first is not entry and item.id:
                namesakes.append(f"{entry} and row {first.line}")
                first = entry
        if first is entry:
            yield entry
        else:
            repeats.append(f"{entry} repeats row {first.line}")
    report(warn, f"{path}: duplicates left out", repeats)
    report(warn, f"{path}: possible duplicates, kept as their ids differ", namesakes)
