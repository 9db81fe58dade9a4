"""Facts that follow from other columns. All of these work on the finished items, with the variants merged."""

import re
from collections import Counter
from dataclasses import replace

from catrec_component import types
from catrec_component.catalog.columns.figures import MINUTES
from catrec_component.catalog.columns.inference import STOCK
from catrec_component.catalog.columns.orders import certificate_age, known_order
from catrec_component.catalog.columns.source import Typed
from catrec_component.catalog.facts import STANDARD, Fact, FactType
from catrec_component.catalog.findings import Findings

Columns = dict[str, Typed]

_TAGS_AS_CATEGORIES = 40
_NUMBERED = re.compile(r".+ \(([^()#]+?),? #\d[\d.-]*\)")  # as in "Catching Fire (The Hunger Games, #2)"


def derive(columns: Columns) -> None:
    def add(fact: Fact, values: list, origin: str) -> None:
        if fact.name not in columns and any(value is not None for value in values):
            columns[fact.name] = Typed(fact, values, f"from {origin}")

    def numbers(pattern: str, unit: str) -> list[float | None]:
        fits = (one for one in columns.values() if one.fact.type is FactType.NUMBER and one.fact.unit == unit)
        return next((one.values for one in fits if re.fullmatch(pattern, one.fact.name)), [])

    add(Fact(types.IN_STOCK, FactType.FLAG), [None if n is None else n > 0 for n in numbers(STOCK, "")], "the stock")
    if (sale := columns.get("sale price")) and types.PRICE in columns:
        add(Fact("on sale", FactType.FLAG), [price is not None for price in sale.values], "the sale price")
    if (certificates := columns.get(types.CERTIFICATE)) and certificates.fact.order:
        ages = {value: certificate_age(value) for value in certificates.fact.order}
        add(STANDARD[types.AGE], list(map(ages.get, certificates.values)), "the certificate")
    steps = zip(numbers(r"prep\w*( time)?", MINUTES), numbers(r"(cook|bak)\w*( time)?", MINUTES), strict=False)
    totals = [None if None in pair else sum(filter(None, pair)) for pair in steps]
    add(STANDARD[types.MINUTES], totals, "the times of preparing and cooking")
    if types.RATING not in columns:
        thumbs = list(
            zip(*(numbers(f"{side}( ratings| reviews)?", "") for side in ("positive", "negative")), strict=False)
        )
        votes = [(up or 0) + (down or 0) for up, down in thumbs]
        shares = [round(100 * (up or 0) / all_) if all_ else None for (up, _), all_ in zip(thumbs, votes, strict=True)]
        add(STANDARD[types.RATING], shares, "the share of positive ratings")
        add(STANDARD[types.VOTES], votes, "the positive and negative ratings")
    if titles := columns.get("title"):
        series = [
            found.groups() if title and (found := _NUMBERED.fullmatch(title)) else None for title in titles.values
        ]
        add(STANDARD[types.SERIES], series, "the titles")


def settle_currency(columns: Columns, findings: Findings) -> None:
    """One currency becomes the unit of the prices. With several, each item keeps its own as a fact."""
    price, currency = columns.get(types.PRICE), columns.get(types.CURRENCY)
    if not price:
        return
    used = sorted({value[0] for value in currency.values if value}) if currency else []
    unit = price.fact.unit or (used[0] if len(used) == 1 else "")
    if not unit and used:
        findings.warning("prices are compared as they stand, though they are in several currencies", used)
        return
    columns.pop(types.CURRENCY, None)
    for name, one in columns.items():
        if re.search(r"\bprice$", name) and one.fact.type is FactType.NUMBER and not one.fact.unit:
            columns[name] = replace(one, fact=replace(one.fact, unit=unit))


def in_order(typed: Typed) -> Typed:
    """A choice on a known scale is ordered if each item has one value. Otherwise its values are only sorted."""
    if typed.fact.type is not FactType.CHOICE or typed.fact.name in STANDARD:
        return typed
    cells = set(typed.values) - {None}
    if not (order := known_order({value for cell in cells for value in cell})):
        return typed
    if any(len(cell) > 1 for cell in cells):
        return replace(typed, values=[cell and tuple(sorted(cell, key=order.index)) for cell in typed.values])
    fact = replace(typed.fact, type=FactType.ORDERED, order=order)
    return replace(typed, fact=fact, values=[cell[0] if cell else None for cell in typed.values])


def categories_from_tags(columns: Columns) -> None:
    """Without a column of categories, the tags that recur most stand in for them."""
    tags = columns.get(types.KEYWORDS)
    if types.CATEGORIES in columns or not tags or "ingredient" in tags.fact.heading:
        return
    uses = Counter(tag for cell in tags.values for tag in cell or ())
    chosen = {tag for tag, items in uses.most_common(_TAGS_AS_CATEGORIES) if items > 1}
    if chosen:
        values = [tuple(tag for tag in cell or () if tag in chosen) for cell in tags.values]
        columns[types.CATEGORIES] = Typed(STANDARD[types.CATEGORIES], values, "from the commonest tags")
    if chosen == uses.keys():
        del columns[types.KEYWORDS]
