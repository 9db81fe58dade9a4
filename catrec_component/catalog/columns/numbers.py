"""Columns of numbers, in one unit each."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from statistics import median

from catrec_component.catalog.columns.figures import (
    CLOCK,
    MINUTES,
    Quantity,
    currency_named,
    decimal_mark,
    factor,
    quantity,
    unit_named,
)
from catrec_component.catalog.columns.headings import DURATION
from catrec_component.catalog.columns.source import Source, Typed
from catrec_component.catalog.facts import Fact, FactType

_NO_NUMBER = {
    "new", "nr", "nv", "n.v.", "non-vintage", "n.d.", "not rated", "unrated", "not yet rated", "no rating",
    "no ratings", "no reviews", "no rating available", "coming soon", "varies", "variable", "varies with device",
    "not available",
}  # fmt: skip
_NO_UNITS = {
    "",
    "st",
    "nd",
    "rd",
    "th",
    "a",
    "b",
    "c",
    "d",
    "t",
    "x",
    "xl",
    "am",
    "pm",
}  # "3rd", "34B", "2XL" and "80s"
_OWN_FACT = 0.05  # the share of a column that a second kind of unit needs to become a fact of its own


def says_no_number(cell: str) -> bool:
    return cell.lower() in _NO_NUMBER


def quantities(source: Source, whole: bool = False) -> dict[str, Quantity]:
    """The cells that are quantities. In a column of `whole` numbers, "1.234" has a mark for the thousands."""
    mark = decimal_mark(source.sample) or ("," if source.decimal_comma else ".")
    found = {}
    for cell in source.counts:
        own = ("," if "." in cell else ".") if whole else mark
        if one := quantity(cell, own):
            found[cell] = one
    return found


def guessed_mark(source: Source) -> str:
    """A remark where nothing shows whether "1.234" is a fraction."""
    unclear = next((cell for cell in source.sample if re.search(r"\d[.,]\d{3}\b", cell)), None)
    if (
        not unclear
        or decimal_mark(source.sample)
        or not (one := quantity(unclear, "," if source.decimal_comma else "."))
    ):
        return ""
    return f"{unclear!r} is taken for {one.number:g}"


def durations(source: Source, music: bool = False) -> tuple[dict[str, Quantity], str]:
    """Quantities for a column of times, and a remark on what was guessed. A piece of `music` is short."""
    heading, found, remark = source.heading, quantities(source), ""
    unit = heading.unit or MINUTES
    bare = [one.number for one in found.values() if not one.unit]
    if bare and not heading.unit and median(bare) > (20_000 if not music else 60):
        unit = "ms" if median(bare) > 20_000 else "seconds"
        remark = f"taken to be in {unit}"
    found = {
        cell: Quantity(one.high, one.high, MINUTES if one.unit == "m" else one.unit or unit)
        for cell, one in found.items()
    }
    clocks = {cell: clock for cell in source.counts if (clock := CLOCK.fullmatch(cell)) and not clock[3]}
    hours = "h" in heading.hint or not (music or "ss" in heading.hint or any(int(c[1]) > 23 for c in clocks.values()))
    for cell, clock in clocks.items():
        minutes = (60 * int(clock[1]) + int(clock[2])) / (1 if hours else 60)
        found[cell], remark = Quantity(minutes, minutes, MINUTES), f"{cell} is taken for {minutes:.3g} minutes"
    return found, remark


def in_unit(found: Mapping[str, Quantity], unit: str) -> dict[str, float]:
    """Those of the quantities that can be given in the unit. A bare number is in it already."""
    factors = {one.unit: factor(one.unit, unit) if one.unit else 1 for one in found.values()}
    return {
        cell: one.number if scale == 1 else round(one.number * scale, 3)
        for cell, one in found.items()
        if (scale := factors[one.unit])
    }


def number_columns(source: Source, name: str, found: Mapping[str, Quantity], unit: str = "") -> list[Typed]:
    """A column in `unit`, or else in the commonest one. "90 min" and "2 Seasons" in one column give two facts."""
    uses: Counter[str] = Counter()
    for cell, one in found.items():
        uses[one.unit] += source.counts[cell]
    units = [unit, *(one for one, _ in uses.most_common(8) if one)] if unit else [one for one, _ in uses.most_common(8)]
    rest = dict(found)
    columns: list[tuple[Fact, dict[str, float]]] = []
    for own in [one for one in units if one] or [""]:
        own = f"{own}s" if f"{own}s" in uses and own.isalpha() and len(own) > 2 else own
        numbers = in_unit(rest, own)
        if columns and sum(source.counts[cell] for cell in numbers) < max(1, _OWN_FACT * sum(uses.values())):
            continue
        rest = {cell: one for cell, one in rest.items() if cell not in numbers}
        own_name = name if not columns else own if len(own) > 3 else f"{name} in {own}"
        columns.append((Fact(own_name, FactType.NUMBER, own), numbers))
    misfits = frozenset(
        cell for cell in source.counts if (cell in rest or cell not in found) and not says_no_number(cell)
    )
    return [
        Typed(fact, source.spread(numbers), misfits=frozenset() if place else misfits)
        for place, (fact, numbers) in enumerate(columns)
    ]


def guessed_numbers(source: Source, name: str, forced: bool = False, unit: str = "") -> list[Typed]:
    """The column as numbers, if nearly all of it is numbers in few units. Otherwise nothing."""
    timed = bool(DURATION.search(name)) and source.heading.unit in ("", MINUTES, "hours", "seconds", "ms")
    clock_time = timed and source.share(CLOCK.fullmatch) > 0.5 and re.search("^time$|start|end|open|clos", name)
    if not forced and (
        clock_time
        or source.share(lambda cell: quantity(cell) or says_no_number(cell) or (timed and CLOCK.fullmatch(cell))) < 0.8
    ):
        return []
    measured = timed and (
        source.heading.unit or re.search("prep|cook|bak|wait|rest|active|total|run|play|min|dur", name)
    )
    found, remark = durations(source) if measured else (quantities(source), "")
    words = {one.unit.removesuffix("s") for one in found.values() if one.unit and not _is_known(one.unit)}
    ranges = sum(one.high > one.number for one in found.values())
    if not forced and (not found or ranges > len(found) / 2 or len(words) > 2 or words & _NO_UNITS):
        return []
    if source.heading.unit:
        found = {cell: replace(one, unit=one.unit or source.heading.unit) for cell, one in found.items()}
    unit = unit or (MINUTES if measured and in_unit(found, MINUTES) else source.heading.unit)
    first, *others = number_columns(source, name, found, unit)
    remark = remark or (guessed_mark(source) if source.decimal_comma else "")
    return [Typed(first.fact, first.values, remark, first.misfits), *others]


def _is_known(unit: str) -> bool:
    return bool(currency_named(unit) or unit_named(unit))
