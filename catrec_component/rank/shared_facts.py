"""What two items have in common, as the catalogue has it. It makes "you liked Alien" a reason that can be checked."""

import math

from catrec_component import types
from catrec_component.catalog.facts import Choices
from catrec_component.catalog.item_table import Catalog

_MOST = 3
_WORTH = {types.KEYWORDS: 1.0, types.CREATORS: 1.0, types.SERIES: 1.5, types.PEOPLE: 0.6, "moods": 1.0, "tags": 1.0}
_MOST_OF_ONE_FACT = {types.KEYWORDS: 3, "tags": 3}
_HALVING_PLACE = 8  # values stand in the order of their importance, and two at places that add up to this count half
_LEAST = 1.0


def shared_facts(catalog: Catalog, row: int, other: int) -> tuple[str, ...]:
    """The most telling values that both have: rare ones, that stand early in both lists."""
    found: list[tuple[float, str]] = []
    for name, worth in _WORTH.items():
        if (column := catalog.choices(name)) and not column.fact.hidden:
            ours, theirs = column.codes_at(row), column.codes_at(other)
            if both := set(ours).intersection(theirs):
                values = [_worth_of(column, code, ours.index(code) + theirs.index(code), worth) for code in both]
                found += sorted(values, reverse=True)[: _MOST_OF_ONE_FACT.get(name, 1)]
    shown: list[str] = []
    for worth, value in sorted(found, reverse=True):
        if worth >= _LEAST and not any(value.lower() in one.lower() or one.lower() in value.lower() for one in shown):
            shown.append(value)
    return tuple(shown[:_MOST])


def _worth_of(column: Choices, code: int, places: int, worth: float) -> tuple[float, str]:
    rarity = math.log(3 * (len(column.starts) - 1) / column.counts.item(code))
    return worth * rarity / (1 + places / _HALVING_PLACE), column.values[code]
