"""Which rows are one item: repeats are dropped, variants merge into their product, and branches stay apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from catrec_component import types
from catrec_component.catalog.cells import identifier
from catrec_component.catalog.columns.assignment import Assignment
from catrec_component.catalog.columns.headings import MAKER, PLACE, VARIETY
from catrec_component.catalog.columns.inference import STOCK, Reason, fact_name
from catrec_component.catalog.columns.lists import distinct
from catrec_component.catalog.columns.source import Source, Typed
from catrec_component.catalog.facts import FactType
from catrec_component.catalog.findings import Findings

_LONGEST_QUALIFIER = 40  # characters; of a longer address, the start is taken
Group = list[int]  # the rows of one item, the product's own first


@dataclass(frozen=True)
class Names:
    """What each row calls its item. An empty text stands for a missing id or title."""

    ids: list[str]
    titles: list[str]
    labels: list[str]


class Grouping:
    def __init__(self, assignment: Assignment, names: Names, findings: Findings) -> None:
        self._assignment, self._names, self._findings = assignment, names, findings
        self._varieties = [one for one in assignment.plain if one.option or VARIETY.search(fact_name(one))]
        # Rows that agree in these are repeats, whatever their categories or descriptions say.
        self._telling = [
            *assignment.plain,
            *(one for one, reason in assignment.left_out.items() if reason is Reason.COORDINATE),
            *(one for one, [typed, *_] in assignment.origins.items() if self._tells(one, typed.fact.name)),
        ]
        self._repeats: list[str] = []

    def _tells(self, source: Source, role: str) -> bool:
        if role in ("id", "title", "imdb_id", "parent"):
            return False
        return role in (types.PRICE, "offered") or self._assignment.ranks[source] not in (0, 1)

    def groups(self, partial: bool) -> list[Group]:
        """In the order of the file. In a `partial` file a row needs no title if it has an id."""
        groups = self._by_name(self._with_titles(self._under_parents(self._by_id()), partial))
        self._findings.warning("duplicates left out", self._repeats)
        offered = self._values("offered")
        for group in groups:
            if len(group) > 1 and offered[group[0]] is not False:
                group[1:] = [row for row in group[1:] if offered[row] is not False]
        return sorted(groups)

    def varying(self, groups: Sequence[Group]) -> set[Source]:
        """The columns in which variants differ, such as the size."""
        several = [group for group in groups if len(group) > 1]
        return {
            one for one in self._varieties if any(len({one.cells[r] for r in group} - {""}) > 1 for group in several)
        }

    def _values(self, role: str) -> list[Any]:
        column = self._assignment.columns.get(role)
        return column.values if column else [None] * len(self._names.ids)

    def _row(self, row: int) -> str:
        return f"row {self._findings.lines[row]} ({self._names.labels[row] or self._names.ids[row]})"

    def _repeat(self, row: int, first: int) -> None:
        self._repeats.append(f"{self._row(row)} repeats row {self._findings.lines[first]}")

    def _by_id(self) -> list[Group]:
        """A row whose id is another item's loses it."""
        ids, titles, parents = self._names.ids, self._names.titles, self._values("parent")
        groups: list[Group] = []
        by_id: dict[str, Group] = {}
        options = [source for source in self._varieties if source.option]
        clashes = []
        for row, (key, title) in enumerate(zip(ids, titles, strict=True)):
            group = by_id.get(key)
            if groups and not (group or title or parents[row]) and any(_cells(options, row)):
                group = groups[-1]  # some shops name only a product's first row
            if not group:
                groups.append([row])
                if key:
                    by_id[key] = groups[-1]
            elif title and title.casefold() != titles[group[0]].casefold() and not self._is_variant(row, group[0]):
                wrong = f"{title!r} and {self._row(group[0])} have the same id {key!r}"
                clashes.append((self._findings.lines[row], wrong))
                groups.append([row])
                ids[row] = ""
            elif title and _cells(self._telling, row) == _cells(self._telling, group[0]):
                self._repeat(row, group[0])
            else:
                group.append(row)
        cure = "give each its own, or ignore that column with --column"
        self._findings.fault(clashes, cure, "given a new id, as theirs is another item's")
        return groups

    def _is_variant(self, row: int, first: int) -> bool:
        """Such as "Tee - Red" and "Tee - Blue"."""
        alike = _product(self._names.titles[row]) == _product(self._names.titles[first])
        return alike and _cells(self._varieties, row) != _cells(self._varieties, first)

    def _under_parents(self, groups: list[Group]) -> list[Group]:
        """A variant names its product by its id or SKU. Where the product has no row, its first variant stands in."""
        parents = self._values("parent")
        if not any(parents):
            return groups
        skus = [one.cells for one in self._assignment.left_out if one.heading.key == "sku"]
        products = {
            identifier(cells[group[0]]): group
            for cells in (*skus, self._names.ids)
            for group in groups
            if parents[group[0]] in (None, "", "0", cells[group[0]])
        }
        kept = []
        for group in groups:
            parent = (parents[group[0]] or "0").removeprefix("id:")
            product = group if parent == "0" else products.setdefault(parent, group)
            if product is group:
                kept.append(group)
            else:
                product.extend(group)
        return kept

    def _with_titles(self, groups: list[Group], partial: bool) -> list[Group]:
        named = [bool(self._names.titles[group[0]] or (partial and self._names.ids[group[0]])) for group in groups]
        bare = [self._findings.lines[group[0]] for group, fine in zip(groups, named, strict=True) if not fine]
        self._findings.fault(
            [(line, "the title is empty") for line in bare], "fill it in or remove the row", "left out"
        )
        return [group for group, fine in zip(groups, named, strict=True) if fine]

    def _by_name(self, groups: list[Group]) -> list[Group]:
        ids, labels = self._names.ids, self._names.labels
        creators, people = self._values(types.CREATORS), self._values(types.PEOPLE)
        categories, offered = self._values(types.CATEGORIES), self._values("offered")
        apart = [
            one for one in self._assignment.plain if PLACE.search(one.heading.name) or MAKER.search(one.heading.name)
        ]
        addresses = list(filter(_is_address, apart))
        kept, doubtful = [], []
        for namesakes in _parted(groups, lambda row: (labels[row].casefold() or row, creators[row] or people[row])):
            if len(namesakes) == 1:
                kept += namesakes
                continue
            different = []
            for first, *others in _parted(namesakes, lambda row: _cells(self._telling, row)):
                different.append(first)
                for other in others:
                    if ids[other[0]]:
                        different.append(other)
                        doubtful.append(f"{self._row(other[0])} and row {self._findings.lines[first[0]]}")
                    else:
                        self._repeat(other[0], first[0])
            for alike in _parted(different, lambda row: (categories[row], _cells(apart, row))):
                single = all(len(group) == 1 for group in alike)
                listed_again = any(_cells(addresses, alike[0][0])) and not any(ids[group[0]] for group in alike)
                if single and (listed_again or len({_cells(self._varieties, group[0]) for group in alike}) > 1):
                    kept.append(sorted((group[0] for group in alike), key=lambda row: offered[row] is False))
                else:
                    kept += alike
        self._findings.warning("possible duplicates, kept as their ids differ", doubtful)
        return kept


def _product(title: str) -> str:
    return title.partition(" - ")[0]


def _cells(sources: Iterable[Source], row: int) -> tuple[str, ...]:
    return tuple(source.cells[row].casefold() for source in sources)


def _parted(groups: Iterable[Group], key: Callable[[int], Hashable]) -> Iterable[list[Group]]:
    parts = defaultdict(list)
    for group in groups:
        parts[key(group[0])].append(group)
    return parts.values()


def merged(typed: Typed, groups: Sequence[Group]) -> Typed:
    """A product has all the choices of its variants, their lowest price and their whole stock."""
    fact, values = typed.fact, typed.values

    def of(group: Group) -> Any:
        known = [values[row] for row in group if values[row] not in (None, "")]
        if not known:
            return None
        if fact.name == "title" and len(set(known)) > 1 and len(set(map(_product, known))) == 1:
            return _product(known[0])
        if fact.type is FactType.CHOICE:
            return distinct(value for cell in known for value in cell)
        if fact.type is FactType.FLAG and fact.name != "offered":
            return all(known) if fact.safety and "free" in fact.name else any(known)
        if fact.type is FactType.NUMBER and (fact.name == STOCK or fact.name.endswith(types.PRICE)):
            return sum(max(0, number) for number in known) if fact.name == STOCK else min(known)
        return known[0]

    return replace(typed, values=[values[group[0]] if len(group) == 1 else of(group) for group in groups])


def qualifiers(labels: Sequence[str], rows: Sequence[int], sources: Iterable[Source]) -> list[str]:
    """For each item, what tells it from those of the same label: its place or maker. `rows` are the items' rows."""
    tests = (PLACE.search, MAKER.search, lambda name: name.endswith(("type", "format", "platform", "edition")))
    telling = [one for test in tests for one in sorted(sources, key=_is_address) if test(one.heading.name)]
    namesakes = defaultdict(list)
    for item, label in enumerate(labels if telling else ()):
        namesakes[label.casefold()].append(item)
    result = [""] * len(labels)
    for items in (items for items in namesakes.values() if len(items) > 1):
        columns = [
            [one.cells[rows[item]] if one.cells[rows[item]] in one.counts else "" for item in items] for one in telling
        ]
        varied = [(cells, uses) for cells in columns if len(uses := Counter(cells)) > 1]
        seen: Counter[str] = Counter()
        for place, item in enumerate(items):
            own = [(uses[cells[place]] > 1, cells[place]) for cells, uses in varied if cells[place]]
            text = min(own, key=lambda pair: pair[0])[1] if own else ""
            text = ", ".join(text.split(", ")[:2]) if len(text) > _LONGEST_QUALIFIER else text
            seen[text] += 1
            result[item] = f"{text}, no. {seen[text]}" if text and seen[text] > 1 else text
    return result


def _is_address(source: Source) -> bool:
    return "address" in source.heading.name
