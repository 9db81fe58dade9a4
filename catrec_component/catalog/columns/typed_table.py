"""From a file's rows to typed columns with one value for each item."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from catrec_component import types
from catrec_component.catalog import variants
from catrec_component.catalog.cells import unquote_formula
from catrec_component.catalog.columns import derived
from catrec_component.catalog.columns.assignment import Assignment, assign
from catrec_component.catalog.columns.figures import decimal_mark, quantity
from catrec_component.catalog.columns.headings import ALLERGEN, PLACE, ROLES, heading
from catrec_component.catalog.columns.inference import STOCK, Reason, fact_name, infer
from catrec_component.catalog.columns.lists import distinct
from catrec_component.catalog.columns.source import Source, Typed
from catrec_component.catalog.columns.summary import summary
from catrec_component.catalog.facts import STANDARD, Fact, FactType
from catrec_component.catalog.findings import Findings, Warn
from catrec_component.catalog.item_table import label_of
from catrec_component.catalog.naming import split_title
from catrec_component.catalog.sheets import Sheet, read_sheet
from catrec_component.errors import CatRecError

_RESERVED = {*ROLES, "qualifier", types.TOPIC, types.PERSON, types.FAME}
_EXPORT_WORDS = re.compile(r"^(variant|regular|unit|item|product|selling|current|final|aggregated?|listed in|body)\b")
_FEWEST_FOR_CONSTANT = 5  # items; fewer can agree by chance


@dataclass(frozen=True)
class TypedTable:
    columns: dict[str, Typed]  # by role or by the fact's name; ids, titles and qualifiers are always there
    searched: dict[str, list[str]]
    lines: list[int]  # where each item begins in the file
    report: str


def read_table(
    path: Path, warn: Warn, roles: Mapping[str, str], model: Mapping[str, Fact] | None = None, naming_only: bool = False
) -> TypedTable:
    """With `model`, the facts of a trained model, the file only names items and gives some of their facts."""
    partial = model is not None
    sheet = read_sheet(path, lambda cells: _familiarity(cells, roles))
    findings = Findings(path, sheet.lines, warn)
    _check_rows(sheet, findings)
    sources = _sources(sheet)
    assignment = assign(sources, roles, findings, partial)
    if naming_only:
        assignment = assignment.for_naming()
    columns, names = _identities(assignment, len(sheet.rows))
    grouping = variants.Grouping(replace(assignment, columns=columns), names, findings)
    groups = grouping.groups(partial) if any(names.titles) or (partial and any(names.ids)) else []
    made = _add_facts(columns, assignment, grouping.varying(groups), model or {}, findings)
    findings.faults.stop_if_any()
    if not groups:
        raise CatRecError(f"{path}: no row has a title: fill them in, or name their column with --column.")

    columns["other_ids"] = _with_variant_ids(columns, names, groups)
    columns = {name: variants.merged(typed, groups) for name, typed in columns.items()}
    derived.derive(columns)
    derived.settle_currency(columns, findings)
    if not partial:
        _drop_constants(columns, made, assignment)
        derived.categories_from_tags(columns)
    fixed = {*(model or ()), *(made[one][0] for one, wanted in assignment.plain.items() if wanted)}
    columns = {name: typed if name in fixed else derived.in_order(typed) for name, typed in columns.items()}

    remark = f" ({sheet.remark})" if sheet.remark else ""
    report = [f"{path}: {len(groups):,} items from {len(sheet.rows):,} rows{remark}"]
    report += summary(sources, made, columns, assignment)
    rows = [group[0] for group in groups]
    telling = variants.qualifiers([names.labels[row] for row in rows], rows, list(assignment.plain))
    columns["qualifier"] = Typed(Fact("qualifier", FactType.TEXT), telling)
    searched = {one.heading.text: [one.cells[row] for row in rows] for one in assignment.searched}
    return TypedTable(columns, searched, [sheet.lines[row] for row in rows], "\n".join(report))


def _check_rows(sheet: Sheet, findings: Findings) -> None:
    cases = [(line, f"{width} cells under {len(sheet.headings)} headings") for line, width in sheet.overfull]
    quote = f"put double quotes around any value that has {sheet.separator!r} in it"
    findings.fault(cases, quote if sheet.separator else "give every column a heading", "left out")
    if not sheet.rows:
        findings.faults.stop_if_any()
        raise CatRecError(f"{findings.path} has a header and no items: add a row for each.")


def _familiarity(cells: Sequence[str], roles: Mapping[str, str]) -> int:
    """A title's heading counts twice, and a number, which a header seldom has, counts against."""
    named = {heading(text).words for text in roles}
    headings = {heading(cell) for cell in cells if len(cell) < 60}
    known = sum(one.familiar or one.words in named for one in headings)
    titled = any(one.rank("title") in (0, 1, 2) for one in headings)
    return known + titled - (known > 0 and any(one.text.isdigit() for one in headings))


def _sources(sheet: Sheet) -> list[Source]:
    figures = [cell for row in sheet.rows[:200] for cell in row if ("," in cell or "." in cell) and quantity(cell)]
    comma = (decimal_mark(figures) or ("," if sheet.separator == ";" else ".")) == ","
    return [
        Source(heading(text), [unquote_formula(cell) if cell[:1] in "='" else cell for cell in cells], comma)
        for text, cells in zip(sheet.headings, zip(*sheet.rows, strict=True), strict=True)
    ]


def _identities(assignment: Assignment, size: int) -> tuple[dict[str, Typed], variants.Names]:
    """The columns with roles, where a title's year and other titles, and an IMDb id, have gone to their places."""
    columns = dict(assignment.columns)

    def values(role: str) -> list:
        return columns[role].values if role in columns else [None] * size

    def put(fact: Fact, new: list, remark: str = "") -> None:
        if fact.name in columns:
            columns[fact.name] = replace(columns[fact.name], values=new)
        elif any(new) or fact.name in ("id", "title"):
            columns[fact.name] = Typed(fact, new, remark)

    parts = [split_title(title or "") for title in values("title")]
    titles = [title for title, _, _ in parts]
    years = [given or year for given, (_, year, _) in zip(values(types.YEAR), parts, strict=True)]
    aliases = [distinct((*(given or ()), *more)) for given, (*_, more) in zip(values("aliases"), parts, strict=True)]
    aliases = [own and tuple(one for one in own if one != title) for own, title in zip(aliases, titles, strict=True)]
    ids = [own or imdb or "" for own, imdb in zip(values("id"), values("imdb_id"), strict=True)]
    links = zip(values("link"), values("imdb_id"), strict=True)
    put(Fact("link", FactType.TEXT), [own or (imdb and f"https://www.imdb.com/title/{imdb}/") for own, imdb in links])
    put(Fact("id", FactType.TEXT), ids)
    put(Fact("title", FactType.TEXT), titles)
    put(Fact("aliases", FactType.CHOICE), aliases)
    put(STANDARD[types.YEAR], years, "from the titles")
    labels = [title and label_of(title, year) for title, year in zip(titles, years, strict=True)]
    return columns, variants.Names(ids, titles, labels)


def _add_facts(
    columns: dict[str, Typed],
    assignment: Assignment,
    varying: set[Source],
    model: Mapping[str, Fact],
    findings: Findings,
) -> dict[Source, list[str]]:
    """Type the columns without a role, and say which cells could not be read. Gives the names that each column gave."""
    made = {}
    for source, given in assignment.origins.items():
        made[source] = [typed.fact.name for typed in given]
        first = columns[made[source][0]]
        words = _EXPORT_WORDS.sub("", source.heading.name).strip()
        if words != first.fact.name and not first.fact.heading:
            columns[first.fact.name] = replace(first, fact=replace(first.fact, heading=words))
        _tell_misfits(source, given[0], findings)
    for source, wanted in assignment.plain.items():
        name = fact_name(source)
        known = model.get(name) if name not in (*_RESERVED, types.IN_STOCK, STOCK) else None
        given = infer(replace(source, option=True) if source in varying else source, wanted or known)
        _tell_misfits(source, given[0], findings)
        made[source] = []
        for typed in given:
            name = _free_name(source, typed, columns)
            columns[name] = replace(typed, fact=replace(typed.fact, name=name))
            made[source].append(name)
    return made


def _free_name(source: Source, typed: Typed, columns: Mapping[str, Typed]) -> str:
    """A column that did not get the role of its name, or whose name another has, needs a name of its own."""
    name, numeric = typed.fact.name, typed.fact.type is FactType.NUMBER
    taken = {*_RESERVED, *columns, *(one.fact.heading for one in columns.values())}
    usual = {types.PRICE: "price range", types.AGE: "age in years" if numeric else "age group"}
    names = [name, source.heading.words, usual.get(name, f"{name} {'number' if numeric else 'text'}")]
    return next(one for one in (*names, *(f"{name} {n}" for n in range(2, len(taken) + 3))) if one and one not in taken)


def _tell_misfits(source: Source, typed: Typed, findings: Findings) -> None:
    rows = [row for row, cell in enumerate(source.cells) if cell in typed.misfits] if typed.misfits else []
    cases = [(findings.lines[row], f"{source.heading.text} is {source.cells[row][:40]!r}") for row in rows]
    instead = f"not understood as {typed.fact.name}, so taken as unknown"
    if typed.expected:
        cure = f"write {typed.expected}, leave the cell empty, or give the column another role with --column"
        findings.fault(cases, cure, instead)
    else:
        findings.warning(instead, [f"row {line} ({wrong})" for line, wrong in cases])


def _with_variant_ids(columns: Mapping[str, Typed], names: variants.Names, groups: Sequence[variants.Group]) -> Typed:
    """A variant's id goes on naming its product."""
    given = columns.get("other_ids") or Typed(Fact("other_ids", FactType.CHOICE), [None] * len(names.ids))
    values = list(given.values)
    for first, *others in groups:
        for row in others:
            if names.ids[row] != names.ids[first] and names.ids[first]:
                values[row] = (*(values[row] or ()), names.ids[row])
    return replace(given, values=values)


def _drop_constants(columns: dict[str, Typed], made: dict[Source, list[str]], assignment: Assignment) -> None:
    for source in (one for one in assignment.plain if one not in assignment.named):
        if _is_constant(typed := columns[made[source][0]]):
            assignment.left_out[source] = Reason.EMPTY if typed.values[0] is None else Reason.CONSTANT
            del columns[made.pop(source)[0]]


def _is_constant(typed: Typed) -> bool:
    """People ask for a place, a language, the stock and allergens even where the answer is always the same."""
    if len(typed.values) < _FEWEST_FOR_CONSTANT:
        return False
    name = typed.fact.name
    asked = (
        name in (types.IN_STOCK, "language", "country", "vegan", "vegetarian")
        or PLACE.search(name)
        or ALLERGEN.search(name)
    )
    return not asked and len(set(typed.values)) == 1
