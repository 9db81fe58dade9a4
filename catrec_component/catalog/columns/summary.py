"""The report on what was made of each column."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from catrec_component import types
from catrec_component.catalog.columns.assignment import Assignment
from catrec_component.catalog.columns.inference import Reason
from catrec_component.catalog.columns.source import Source, Typed
from catrec_component.catalog.facts import FactType

_FIELDS = {
    "id": "the id",
    "title": "the title",
    "parent": "the product that a variant belongs to",
    "imdb_id": "the id and link on IMDb",
    "link": "the link",
    "image": "the picture",
    "aliases": "other titles",
    "other_ids": "other ids",
    "related": "the items that are alike",
    "mentions": "how often dialogues name it",
}
_ABSORBED = {
    types.CURRENCY: "the currency of the prices",
    types.KEYWORDS: "the categories, as no other column has them",
}
_WIDEST = 30  # characters of a heading


def summary(
    sources: Sequence[Source],
    made: Mapping[Source, Sequence[str]],
    columns: Mapping[str, Typed],
    assignment: Assignment,
) -> list[str]:
    """`made` has the names in `columns` that each column gave. The other facts were derived."""
    places = {source: place for place, source in enumerate(sources)}
    pairs = [
        (_heading(source), _described(columns[name]) if name in columns else _ABSORBED[name])
        for source in sorted(made, key=lambda source: places.get(source, len(places)))
        for name in made[source]
        if name in columns or name == made[source][0]
    ]
    given = {*_FIELDS, *(name for names in made.values() for name in names)}
    pairs += [("(derived)", _described(typed)) for name, typed in columns.items() if name not in given]
    pairs += [(_heading(source), "searched, but not stored") for source in assignment.searched]
    width = min(_WIDEST, max((len(heading) for heading, _ in pairs), default=0))
    lines = [f"  {heading:<{width}}  {description}" for heading, description in pairs]
    reasons = defaultdict(list)
    for source, reason in assignment.left_out.items():
        if source.heading.text or source.counts:
            reasons[reason].append(_heading(source))
    return lines + [f"  Left out, {reason.value}: {', '.join(reasons[reason])}" for reason in Reason if reasons[reason]]


def _heading(source: Source) -> str:
    return " + ".join(source.parts) or source.heading.text or "(no heading)"


def _described(typed: Typed) -> str:
    fact, known = typed.fact, [value for value in typed.values if value not in (None, "", ())]
    remark = f"; {typed.remark}" if typed.remark else ""
    if fact.name in _FIELDS:
        return _FIELDS[fact.name] + remark
    if fact.name == "offered":
        return f"whether it is offered ({known.count(False):,} not)"
    if fact.type is FactType.NUMBER:
        form = ".0f" if types.YEAR in fact.name.split() else ",.10g"
        what = f"number, {min(known, default=0):{form}} to {max(known, default=0):{form}} {fact.unit}".rstrip()
    elif fact.type is FactType.CHOICE:
        uses = Counter(value for cell in known for value in cell)
        examples = [value[:30] for value, _ in uses.most_common(3)] + ["..."] * (len(uses) > 3)
        what = f"choice of {len(uses):,} ({', '.join(examples)})"
    else:
        what = " < ".join(fact.order) or ("yes or no" if fact.type is FactType.FLAG else "text")
    lacking = f"; unknown for {len(typed.values) - len(known):,}" if len(known) < len(typed.values) else ""
    return f"{fact.name}: {what}{lacking}{remark}"
