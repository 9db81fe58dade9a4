"""Which item of a model a row of a file names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from rapidfuzz import fuzz, utils

from catrec_component import types
from catrec_component.catalog.columns.headings import PLACE
from catrec_component.catalog.item_table import Catalog, Item, cell_values
from catrec_component.catalog.naming import split_title
from catrec_component.catalog.words import fold_lines, plain_lines

_SAME_TITLE = 80  # out of 100: enough for a corrected spelling or an added subtitle
_SAME_NAME = 80  # enough for another transcription
_IMDB_ID = re.compile(r"(?:^|imdb\.com/title/)tt0*(\d+)")


class Naming(NamedTuple):
    """All that a row of a watch history says of which item it means."""

    id: str
    title: str
    year: int | None
    link: str


class ItemMatcher:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        names = list(enumerate(catalog.columns["title"]))
        names += [(row, alias) for row, cell in enumerate(catalog.columns["aliases"]) for alias in cell_values(cell)]
        self._rows = defaultdict(list)
        for (row, _), key in zip(names, title_keys([name for _, name in names]), strict=True):
            self._rows[key].append(row)
        links = catalog.columns["link"]
        self._by_link = {link: row for row, link in enumerate(links) if link}
        self._by_imdb_id = {key: row for row, key in enumerate(map(_imdb_id, catalog.columns["id"], links)) if key}

    def all(self, items: Sequence[Item]) -> list[list[int]]:
        """For each, the rows that it may mean, the likeliest first: by its id, or else by its title and year.

        An item that one of them names exactly is not also the near match of another.
        """
        catalog, found = self._catalog, list(map(self._rows_for, items))
        by_id = [catalog.row_of(item.id) in rows[:1] for item, rows in zip(items, found, strict=True)]
        if sum(by_id) > sum(map(bool, found)) / 2:  # the file has the model's numbering, so another id is another item
            other = [bool(item.id) and not _imdb_id(item.id, item.link) for item in items]
            found = [[] if own and not same else rows for rows, own, same in zip(found, other, by_id, strict=True)]
        exact = [bool(rows) and not differs(catalog[rows[0]], item) for item, rows in zip(items, found, strict=True)]
        claimed = {rows[0] for rows in compress(found, exact)}
        return [rows if sure or claimed.isdisjoint(rows[:1]) else [] for rows, sure in zip(found, exact, strict=True)]

    def ids_of(self, namings: Sequence[Naming]) -> list[str | None]:
        """The id of the likeliest item for each. It builds no items, and so is quick for many thousands."""
        keys = title_keys([one.title for one in namings]) if namings else []
        rows = (self._row_named(one, key) for one, key in zip(namings, keys, strict=True))
        return [None if row is None else self._catalog.columns["id"][row] for row in rows]

    def _row_named(self, given: Naming, key: str) -> int | None:
        catalog, columns, imdb_id = self._catalog, self._catalog.columns, _imdb_id(given.id or given.title, given.link)
        if imdb_id in self._by_imdb_id:
            return self._by_imdb_id[imdb_id]
        if key not in self._rows and ", " in given.title:
            (key,) = title_keys([split_title(given.title)[0]])
        rows = self._rows.get(key, [])
        if (own := catalog.row_of(given.id)) is not None and (not given.title or own in rows):
            return own
        if imdb_id:  # a namesake with another id there is another item, such as a film beside a series
            rows = [row for row in rows if not _imdb_id(columns["id"][row], columns["link"][row])]
        years = {row: catalog.value(types.YEAR, row) for row in rows}
        gaps = {row: abs(year - given.year) if year and given.year else 0.5 for row, year in years.items()}

        def doubt(row: int) -> tuple[float, bool, float]:
            return gaps[row], columns["title"][row].casefold() != given.title.casefold(), -catalog.fame[row]

        return min((row for row in gaps if gaps[row] <= 1), key=doubt, default=None)

    def _rows_for(self, given: Item) -> list[int]:
        catalog, titles = self._catalog, self._catalog.columns["title"]
        if (row := self._by_imdb_id.get(_imdb_id(given.id, given.link))) is not None:
            return [row]
        keys = title_keys([given.title, *given.aliases])
        alike = {row: catalog[row] for key in keys for row in self._rows.get(key, ())}
        # A file's own numbering may collide with the model's ids, so the title must bear an id out.
        if (row := catalog.row_of(given.id)) is not None:
            likeness = fuzz.token_set_ratio(given.title, titles[row], processor=utils.default_process)
            renamed = not alike and given.year in (None, catalog[row].year) and likeness >= _SAME_TITLE
            if not given.title or row in alike or renamed:
                return [row]
        if self._by_link.get(given.link) in alike:
            return [self._by_link[given.link]]
        years = {row: item.year for row, item in alike.items() if not _contradicts(item, given)}
        spelt = [row for row in years if titles[row].casefold() == given.title.casefold()]
        # Sources often disagree by a year, but then the title must be the very same.
        tiers = (
            [row for row in spelt if given.year in (None, years[row])],
            [row for row in years if given.year in (None, years[row])],
            [row for row in spelt if years[row] is None or abs(years[row] - (given.year or 0)) == 1],
        )
        return sorted(next(filter(None, tiers), []), key=lambda row: -catalog.fame[row])


def title_keys(titles: Sequence[str]) -> list[str]:
    folded = fold_lines("\n".join(titles))
    return [key.replace(" ", "") or title for key, title in zip(folded, titles, strict=False)]


def differs(item: Item, given: Item) -> bool:
    """Whether the row spells the title another way, or gives another year."""
    names = {"", *(name.casefold().removeprefix("the ") for name in (item.title, *item.aliases))}
    return given.title.casefold().removeprefix("the ") not in names or given.year not in (None, item.year)


def _imdb_id(item_id: str, link: str) -> str:
    found = _IMDB_ID.search(link) or _IMDB_ID.fullmatch(item_id)
    return found[1] if found else ""


def _contradicts(item: Item, given: Item) -> bool:
    """Whether a namesake has another id on IMDb, other creators or another place, and so is another item."""
    ids = _imdb_id(item.id, item.link), _imdb_id(given.id, given.link)
    if all(ids) and ids[0] != ids[1]:
        return True
    if item.creators and given.creators and not _share_a_name(item.creators, given.creators):
        return True
    places = (name for name in given.facts if PLACE.search(name) and name in item.facts)
    return any(not _values(item, name) & _values(given, name) for name in places)


def _values(item: Item, name: str) -> set[str]:
    value = item.facts[name]
    return {str(one).casefold() for one in (value if isinstance(value, tuple) else (value,))}


def _share_a_name(known: Sequence[str], given: Sequence[str]) -> bool:
    """A surname is enough, as lists have "Spielberg" and "The Wachowskis"."""
    ours, theirs = ([name.split() or [name] for name in plain_lines(names)] for names in (known, given))
    return any(
        fuzz.token_sort_ratio(" ".join(one), " ".join(other)) >= _SAME_NAME
        or any(fuzz.ratio(one[-1], word) >= _SAME_NAME for word in other)
        for one in ours
        for other in theirs
    )
