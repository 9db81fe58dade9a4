"""Makes conditions on a catalogue's facts, each with the words that replies have for it."""

import math
from collections.abc import Mapping

from catrec_component import types
from catrec_component.catalog.facts import Fact, FactType
from catrec_component.types import Condition

CURRENCY_SIGNS = "$€£¥₹₱₩₺"
_BARE = (types.CATEGORIES, types.PERSON, types.CREATORS, types.PEOPLE, types.TOPIC, types.KEYWORDS)


def amount_text(fact: Fact, number: float) -> str:
    """Such as "$19.90", "1.5 kg" or "1994"."""
    figure = f"{number:.0f}" if fact.name.split()[-1] == types.YEAR else f"{number:,.2f}".rstrip("0").rstrip(".")
    if fact.unit and fact.unit in CURRENCY_SIGNS:
        return fact.unit + (figure if float(number).is_integer() else f"{number:,.2f}")
    return f"{figure} {fact.unit}".strip()


def having(name: str, value: str, wording: Mapping[str, str] | None = None) -> Condition:
    """One value of a choice. `wording` is the vocabulary's, such as {"language": "in {}"}."""
    template = (wording or {}).get(name, "{}" if name in _BARE else f"{name} {{}}")
    return Condition(name, template.replace("{}", value), (value,))


def being(fact: Fact, yes: bool = True) -> Condition:
    return Condition(fact.name, fact.name if yes else f"not {fact.name}", low=yes, high=yes)


def between(fact: Fact, low: float = -math.inf, high: float = math.inf) -> Condition:
    """A range of numbers, or of places in an order. Both ends are inside it."""
    label = _years(low, high) if fact.name == types.YEAR else _range(fact, low, high)
    return Condition(fact.name, label, low=low, high=high)


def _years(low: float, high: float) -> str:
    if low == high:
        return f"from {low:.0f}"
    if math.isinf(low):
        return f"from before {high + 1:.0f}"
    if math.isinf(high):
        return f"from {low:.0f} or later"
    return f"from the {low:.0f}s" if low % 10 == 0 and high == low + 9 else f"from {low:.0f} to {high:.0f}"


def _range(fact: Fact, low: float, high: float) -> str:
    def text(number: float) -> str:
        return fact.order[int(number)] if fact.type is FactType.ORDERED else amount_text(fact, number)

    if fact.name == types.RATING and math.isinf(high):
        return f"rated {low:g} or more"
    if low == high:
        span = text(low)
    elif math.isinf(low) or math.isinf(high):
        span = f"up to {text(high)}" if math.isinf(low) else f"at least {text(low)}"
    else:
        span = f"{text(low).removesuffix(' ' + fact.unit)} to {text(high)}"
    speaks_for_itself = fact.unit and fact.name in (types.MINUTES, types.PRICE)
    return span if speaks_for_itself else f"{fact.name} {span}"
