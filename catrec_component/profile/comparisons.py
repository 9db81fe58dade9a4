"""Makes "cheaper" a range beyond the items under discussion, and "the same director" a name."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from catrec_component import types
from catrec_component.catalog.conditions import amount_text, between, having
from catrec_component.catalog.facts import Choices, FactType, Numbers
from catrec_component.catalog.item_table import Catalog
from catrec_component.profile.state import State
from catrec_component.profile.wishes import PERSONS
from catrec_component.types import Act, Condition, Reading, Reference, Stance, Unknown

_WHICH = re.compile(r"\bwhich(?: ones?| of \w+(?: \w+)?)?(?: is|'s| has| costs)\b", re.IGNORECASE)
_MOST_NAMES = 3  # of each item, that "other actors" leaves out


def compared(
    reading: Reading, rows: Sequence[int], person: Condition | None, catalog: Catalog, wording: Mapping[str, str]
) -> Reading:
    """A comparison that cannot be made is no wish, and is reported as unknown. `person` is who "he" would be."""

    def resolved(one: Condition) -> Condition | None:
        if one.fact == types.PERSON and person:
            other = Condition(types.PERSON, f"not {person.label}", person.values, negated=True, than=-1)
            return replace(person, than=1) if one.than > 0 else other
        return None if one.fact == types.PERSON and one.than > 0 else _against(one, rows, catalog, wording)

    wishes, unknown = [], list(reading.unknown)
    for wish in reading.wishes:
        made = {one: resolved(one) if one.than else one for one in wish.conditions}
        if all(made.values()):
            also = _same_currency(made, rows, catalog)
            options = tuple((*(made[one] or one for one in option), *also) for option in wish.options)
            wishes.append(replace(wish, options=options))
        else:
            unknown.append(Unknown("comparison", wish.label))
    is_other = any(one.negated and one.than for wish in wishes for one in wish.conditions)
    model = [Reference(Stance.NONE, row) for row in rows if is_other]  # the rest should stay as it was in that item
    return replace(reading, wishes=tuple(wishes), references=(*reading.references, *model), unknown=tuple(unknown))


def person_at_hand(state: State, catalog: Catalog, wording: Mapping[str, str]) -> Condition | None:
    """The one maker whom the bot has just named, or else the one person who is wished for. Nobody's sex is known, so
    the bot does not guess among several."""
    if state.last.reading.asked_facts == (types.CREATORS,):
        names = {name for row in state.focus for name in catalog[row].creators}
        return having(types.CREATORS, names.pop(), wording) if len(names) == 1 else None
    wanted = (one for wish in state.profile.wishes if not wish.refused for one in wish.conditions)
    people = [one for one in wanted if one.fact in PERSONS and not one.negated]
    return people[0] if len({one.values for one in people}) == 1 else None


def which_is_most(reading: Reading, text: str, rows: Sequence[int], catalog: Catalog) -> Reading | None:
    """After a list, "which is the shortest?" is a question about one of its items, and no wish."""
    conditions = (*reading.asked, *(one for wish in reading.wishes for one in wish.conditions))
    for one in conditions if len(rows) > 1 and _WHICH.search(text) else ():
        column = catalog.facts.get(one.fact)
        if (one.sort or one.than) and isinstance(column, Numbers) and column.known[list(rows)].any():
            row = rows[int(np.nanargmax(column.numbers[list(rows)] * (one.sort or one.than)))]
            return Reading((Act.ASK,), references=(Reference(Stance.ASK, row),), asked_facts=(one.fact,))
    return None


def _same_currency(conditions: Iterable[Condition], rows: Sequence[int], catalog: Catalog) -> list[Condition]:
    """Prices can be compared only within one currency."""
    compares = rows and any(one.than and one.fact == types.PRICE for one in conditions)
    currencies = catalog.value(types.CURRENCY, rows[0]) if compares else None
    return [Condition(types.CURRENCY, f"in {name}", (name,)) for name in currencies or ()]


def _against(wanted: Condition, rows: Sequence[int], catalog: Catalog, wording: Mapping[str, str]) -> Condition | None:
    if wanted.fact == types.FAME:
        fame = catalog.fame[list(rows)].tolist() or [float(np.median(catalog.fame))]
        bound = {"low": max(fame) + 1e-6} if wanted.than > 0 else {"high": min(fame) - 1e-6}
        return replace(wanted, **{"low": -math.inf, "high": math.inf} | bound)  # type: ignore[arg-type]
    names = (wanted.fact, types.CREATORS, types.PEOPLE) if wanted.fact in PERSONS else (wanted.fact,)
    for column in (catalog.facts[name] for name in names if name in catalog.facts):
        if isinstance(column, Numbers):
            return _beyond(wanted, column, rows)
        if isinstance(column, Choices) and any(column[row] for row in rows):
            return _same_or_other(wanted, column, rows, wording)
    return None


def _beyond(wanted: Condition, column: Numbers, rows: Sequence[int]) -> Condition | None:
    """With no item to compare with, the reader's own range holds, or else that beyond the usual value."""
    fact, everything = column.fact, column.numbers[column.known]
    numbers = [number for number in column.numbers[list(rows)].tolist() if not math.isnan(number)]
    if not numbers and not (math.isinf(wanted.low) and math.isinf(wanted.high)):
        return wanted
    if not everything.size:
        return None
    numbers = numbers or [float(np.quantile(everything, 0.5, method="nearest"))]
    edge = max(numbers) if wanted.than > 0 else min(numbers)
    step = 0.1 if fact.name == types.RATING else 1 if (everything % 1 == 0).all() else 0.001
    bound = round(edge + step * wanted.than, 6)
    limits = (bound, math.inf) if wanted.than > 0 else (-math.inf, bound)
    if fact.type is not FactType.NUMBER and not 0 <= bound < len(fact.order):
        return replace(wanted, low=limits[0], high=limits[1])
    condition = replace(between(fact, *limits), than=wanted.than)
    if step < 0.1 or fact.name == types.PRICE:
        name = "" if fact.name == types.PRICE and fact.unit else fact.name
        label = f"{name} {'over' if wanted.than > 0 else 'under'} {amount_text(fact, edge)}"
        return replace(condition, label=label.strip())
    return condition


def _same_or_other(wanted: Condition, column: Choices, rows: Sequence[int], wording: Mapping[str, str]) -> Condition:
    name = column.fact.name
    values = tuple(dict.fromkeys(value for row in rows for value in (column[row] or ())[:_MOST_NAMES]))
    if wanted.than > 0:
        return replace(having(name, values[0], wording), than=1)
    label = f"not {having(name, ' or '.join(values), wording).label}"
    return Condition(types.PERSON if name in PERSONS else name, label, values, negated=True, than=-1)
