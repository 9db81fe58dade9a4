"""Changing a model's items without training: the table that results from a file's rows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from catrec_component import types
from catrec_component.catalog.catalog_file import Entries, Entry, with_id
from catrec_component.catalog.columns.figures import factor
from catrec_component.catalog.columns.headings import PLACE
from catrec_component.catalog.columns.orders import certificate_order
from catrec_component.catalog.facts import Fact
from catrec_component.catalog.findings import Warn, report
from catrec_component.catalog.item_matcher import ItemMatcher, differs, title_keys
from catrec_component.catalog.item_table import DESCRIBING, Catalog, Item, cell_values
from catrec_component.errors import CatRecError


@dataclass(frozen=True)
class Revision:
    catalog: Catalog
    sources: tuple[int | None, ...]  # for each row, the old row whose weights it keeps
    added: int
    updated: int


def revise_items(old: Catalog, file: Entries, warn: Warn, *, add: bool, only: bool) -> Revision:
    """With `add`, the rows update the items that they name and the others become new items. With `only`, no item but
    theirs is offered: that alone changes no fact, and the others can still be named."""
    facts = _facts(old, file.catalog, warn) if add else {}
    items = _fitted(old, file, facts, warn) if add else [entry.item for entry in file.entries]
    taken = {*old.columns["id"], *(other for cell in old.columns["other_ids"] for other in cell_values(cell))}
    titles = {title.casefold() for title in old.columns["title"]}
    named: dict[int, Item] = {}
    new: list[Item] = []
    findings: dict[str, list[object]] = defaultdict(list)
    for entry, given, rows in zip(file.entries, items, ItemMatcher(old).all(items), strict=True):
        if rows:
            row = rows[0]
            if len(rows) > 1:
                findings["Several items have this title, so the best known was taken (give the year)"].append(entry)
            if differs(old[row], given):
                findings["Matched though the title or year differs"].append(f"{entry} to {old.label(row)}")
            if row in named:
                findings["Names the same item as an earlier row"].append(entry)
            item, by_id = named.get(row) or old[row], old.row_of(given.id) == row
            # A price list that has a draft's id does not publish it, but a library's list offers the titles in it.
            offered = (only or not by_id or item.offered) if entry.offered is None else entry.offered
            named[row] = replace(_updated(item, given, by_id) if add else item, offered=offered)
        elif add and given.title:
            if old.categories and not given.categories and given.facts.keys().isdisjoint(DESCRIBING):
                findings["Added without a category, so it can be named but is not offered"].append(entry)
            if given.id in taken:
                findings["The id is another item's, so this one got a new id"].append(entry)
                given = replace(given, id="")
            new.append(with_id(_qualified(given) if given.title.casefold() in titles else given, taken))
            taken.add(new[-1].id)
        else:
            findings["Not in the model, so left out"].append(entry)
    for finding, cases in findings.items():
        report(warn, finding, cases)
    if not named and not new:
        raise CatRecError("No row names an item of the model: check the titles and years, or add the items first.")
    catalog = old
    if add:
        catalog = Catalog.of(
            [*(named.get(row) or old[row] for row in range(len(old))), *new], facts.values(), old.categories
        )
    if only:
        chosen = [row in named and named[row].offered for row in range(len(old))]
        catalog = catalog.with_columns(offered=[*chosen, *(item.offered for item in new)])
    updated = sum(replace(item, offered=old[row].offered) != old[row] for row, item in named.items())
    return Revision(catalog, (*range(len(old)), *[None] * len(new)), len(new), updated)


def _qualified(item: Item) -> Item:
    """A new branch is told from the others by its place."""
    places = [value[0] for name, value in item.facts.items() if PLACE.search(name) and isinstance(value, tuple)]
    return replace(item, qualifier=item.qualifier or ", ".join(places))


def _updated(item: Item, given: Item, by_id: bool) -> Item:
    """The item with the facts that the row gives. Only a row that has its id can rename it."""
    fields = {name: value for name in ("categories", "link", "image", "mentions") if (value := getattr(given, name))}
    title = given.title if by_id and given.title else item.title
    aliases = tuple(name for name in dict.fromkeys([*item.aliases, *given.aliases, item.title]) if name != title)
    return replace(item, **fields, facts={**item.facts, **given.facts}, title=title, aliases=aliases)


def _facts(model: Catalog, file: Catalog, warn: Warn) -> dict[str, Fact]:
    """The model's facts, and the file's further ones."""
    facts = {name: column.fact for name, column in (*file.facts.items(), *model.facts.items())}
    facts = {name: facts[name] for name in (*model.facts, *file.facts)}
    report(warn, "New facts, which the other items lack", [name for name in file.facts if name not in model.facts])
    if all(types.CERTIFICATE in catalog.facts for catalog in (model, file)):
        order = certificate_order({*facts[types.CERTIFICATE].order, *file.facts[types.CERTIFICATE].fact.order})
        facts[types.CERTIFICATE] = replace(facts[types.CERTIFICATE], order=order)
    if None not in (model.rating_scale, file.rating_scale) and model.rating_scale != file.rating_scale:
        best = np.nanmax(file.ratings)
        warn(f"The model's ratings are out of {model.rating_scale}, and the file's best is {best:g}: check its scale.")
    return facts


def _fitted(model: Catalog, file: Entries, facts: Mapping[str, Fact], warn: Warn) -> list[Item]:
    """The rows' items in the model's own category names, types and units."""
    scales: dict[str, float | None] = {}
    for name, column in file.catalog.facts.items():
        given, own = column.fact, facts[name]
        same_unit = not given.unit or not own.unit or given.unit == own.unit
        scales[name] = None if given.type is not own.type else 1 if same_unit else factor(given.unit, own.unit)
    if unfit := [f"{name} ({facts[name].unit or facts[name].type})" for name, one in scales.items() if one is None]:
        raise CatRecError(
            f"The file has these in another unit or form than the model: {', '.join(unfit)}. Convert them."
        )
    categories = _known_categories(model, file.entries, warn)
    return [
        replace(
            entry.item,
            categories=tuple(dict.fromkeys(filter(None, map(categories.get, entry.item.categories)))),
            facts={name: one if scales[name] == 1 else one * scales[name] for name, one in entry.item.facts.items()},
        )
        for entry in file.entries
    ]


def _known_categories(model: Catalog, entries: Sequence[Entry], warn: Warn) -> dict[str, str | None]:
    """The model's name for each category of the file. Another category takes training."""
    column = model.choices(types.CATEGORIES)
    all_known = [*(column.values if column else ()), *model.categories]
    known = dict(zip(title_keys(all_known), all_known, strict=True))
    names = list(dict.fromkeys(name for entry in entries for name in entry.item.categories))
    own = {name: known.get(key) for name, key in zip(names, title_keys(names), strict=True)}
    finding = f"The model's categories are {', '.join(model.categories[:30]) or 'none'}. These others were left out"
    report(warn, finding, [name for name in names if not own[name]])
    return own
