"""Changing a model's items without training: which rows of a file mean which items, and the table that results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

from rapidfuzz import fuzz, utils

from catrec_component.catalog.catalog_file import Entry, report, with_id
from catrec_component.catalog.item_table import FIELDS, Catalog, Item, cell_values
from catrec_component.catalog.sheets import Warn
from catrec_component.catalog.words import fold_lines
from catrec_component.errors import CatRecError

_SAME_TITLE = 80  # out of 100: enough for a corrected spelling or an added subtitle
_IDENTITY = ("id", "other_ids", "title", "aliases")


@dataclass(frozen=True)
class Revision:
    catalog: Catalog
    sources: tuple[int | None, ...]  # for each row, the old row whose weights it keeps
    added: int
    updated: int
    removed: int


def revise_items(old: Catalog, entries: Sequence[Entry], warn: Warn, *, add: bool, keep_others: bool) -> Revision:
    """Update the items that the entries name. With `add`, the other entries become new items."""
    taken = {*old.columns["id"], *(other for cell in old.columns["other_ids"] for other in cell_values(cell))}
    named: dict[int, Item] = {}
    new: list[Item] = []
    findings: dict[str, list[object]] = defaultdict(list)
    items = _in_known_categories(old, entries, warn)
    for entry, given, rows in zip(entries, items, _Matcher(old).all(items), strict=True):
        if rows:
            if len(rows) > 1:
                findings["Several items have this title, so the best known was taken (give the year)"].append(entry)
            if _differs(old[rows[0]], given):
                findings["Matched though the title or year differs"].append(f"{entry} to {old[rows[0]].label}")
            if rows[0] in named:
                findings["Names the same item as an earlier row"].append(entry)
            named[rows[0]] = _updated(named.get(rows[0]) or old[rows[0]], given, by_id=old.row_of(given.id) == rows[0])
        elif add and given.title:
            if not given.categories:
                findings["Added without a category, so it can be named but is not offered"].append(entry)
            if given.id in taken:
                findings["The id is another item's, so this one got a new id"].append(entry)
                given = replace(given, id="")
            new.append(with_id(given, taken))
            taken.add(new[-1].id)
        else:
            findings["Not in the model, so left out"].append(entry)
    for finding, cases in findings.items():
        report(warn, finding, cases)
    if not named and not new:
        raise CatRecError("No row names an item of the model: check the titles and years, or add the items first.")
    kept = range(len(old)) if keep_others else sorted(named)
    return Revision(
        Catalog.of([*(named.get(row) or old[row] for row in kept), *new], old.categories),
        (*kept, *[None] * len(new)),
        added=len(new),
        updated=sum(item != old[row] for row, item in named.items()),
        removed=len(old) - len(kept),
    )


class _Matcher:
    """The rows that an entry may mean, the likeliest first: by its id, or else by its title and year."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        names = [(row, title) for row, title in enumerate(catalog.columns["title"])]
        names += [(row, alias) for row, cell in enumerate(catalog.columns["aliases"]) for alias in cell_values(cell)]
        self._rows: dict[str, list[int]] = defaultdict(list)
        for (row, _), key in zip(names, _keys([name for _, name in names]), strict=True):
            self._rows[key].append(row)
        self._by_link = {link: row for row, link in enumerate(catalog.columns["link"]) if link}

    def all(self, items: Sequence[Item]) -> list[list[int]]:
        """An item that one entry names exactly is not also the near match of another."""
        found = list(map(self._rows_for, items))
        exact = [
            bool(rows) and not _differs(self._catalog[rows[0]], item) for item, rows in zip(items, found, strict=True)
        ]
        claimed = {rows[0] for rows in compress(found, exact)}
        return [rows if sure or claimed.isdisjoint(rows[:1]) else [] for rows, sure in zip(found, exact, strict=True)]

    def _rows_for(self, given: Item) -> list[int]:
        catalog, years = self._catalog, self._catalog.columns["year"]
        alike = list(
            dict.fromkeys(row for key in _keys([given.title, *given.aliases]) for row in self._rows.get(key, ()))
        )
        # A file's own numbering may collide with the model's ids, so the title must bear an id out.
        row = catalog.row_of(given.id)
        if row is not None:
            likeness = fuzz.token_set_ratio(given.title, catalog.columns["title"][row], processor=utils.default_process)
            renamed = not alike and given.year in (None, years[row]) and likeness >= _SAME_TITLE
            if not given.title or row in alike or renamed:
                return [row]
        if self._by_link.get(given.link) in alike:
            return [self._by_link[given.link]]
        spelt = [row for row in alike if catalog.columns["title"][row].casefold() == given.title.casefold()]
        # Sources often disagree by a year, but then the title must be the very same.
        tiers = (
            [row for row in spelt if given.year in (None, years[row])],
            [row for row in alike if given.year in (None, years[row])],
            [row for row in spelt if years[row] is None or abs(years[row] - (given.year or 0)) == 1],
        )
        rows = [row for row in next(filter(None, tiers), []) if not _by_others(catalog[row], given)]
        return sorted(rows, key=lambda row: -catalog.fame[row])


def _keys(titles: Sequence[str]) -> list[str]:
    folded = fold_lines("\n".join(titles))
    return [key.replace(" ", "") or title for key, title in zip(folded, titles, strict=True)]


def _differs(item: Item, given: Item) -> bool:
    names = {"", *(name.casefold().removeprefix("the ") for name in (item.title, *item.aliases))}
    return given.title.casefold().removeprefix("the ") not in names or given.year not in (None, item.year)


def _by_others(item: Item, given: Item) -> bool:
    """Whether two namesakes of different years also have different creators, and so are not one item."""
    known = item.creators and given.creators and given.year and item.year != given.year
    return bool(known) and set(item.creators).isdisjoint(given.creators)


def _updated(item: Item, given: Item, by_id: bool) -> Item:
    """The item with the facts that the row gives. Only a row that has its id can rename it."""
    facts = {name: getattr(given, name) for name in FIELDS if name not in _IDENTITY and getattr(given, name)}
    title = given.title if by_id and given.title else item.title
    aliases = dict.fromkeys([*item.aliases, *given.aliases, item.title])
    return replace(item, **facts, title=title, aliases=tuple(name for name in aliases if name != title))


def _in_known_categories(catalog: Catalog, entries: Sequence[Entry], warn: Warn) -> list[Item]:
    """The entries' items with the model's own category names. Another category takes training."""
    known = dict(zip(_keys(catalog.categories), catalog.categories, strict=True))
    names = list(dict.fromkeys(name for entry in entries for name in entry.item.categories))
    own = {name: known.get(key) for name, key in zip(names, _keys(names or [""]), strict=False)}
    report(
        warn,
        f"The model's categories are {', '.join(catalog.categories)}. These others were left out",
        [name for name in names if not own[name]],
    )
    return [
        replace(entry.item, categories=tuple(dict.fromkeys(filter(None, map(own.get, entry.item.categories)))))
        for entry in entries
    ]
