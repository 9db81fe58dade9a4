"""The formulas of a vocabulary, such as "Comedy + Romance" or "language != English | countries = India"."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from catrec_component import types
from catrec_component.catalog.conditions import being, between, having
from catrec_component.catalog.facts import LEVELS, Choices, Fact, FactType
from catrec_component.catalog.item_table import Catalog
from catrec_component.errors import CatRecError
from catrec_component.types import Condition, Options

_PART = re.compile(r"(.+?) *(!=|>=|<=|=) *(.+)")
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}


class UnknownName(CatRecError):
    """A formula names a category, a fact or a value that the catalogue lacks."""

    def __init__(self, what: str, name: str, known: Iterable[str]) -> None:
        known = list(known)
        close = get_close_matches(name, known, 1) or [one for one in known if one.lower() == name.lower()]
        cure = f"did you mean '{close[0]}'?" if close else f"it has {', '.join(known[:12]) or 'none'}."
        super().__init__(f"the catalogue has no {what} '{name}': {cure}")


def tidy(formula: str) -> str:
    """One spelling of a formula, so that its entries in several sections meet."""
    return "|".join("+".join(_PART.sub(r"\1\2\3", part) for part in option) for option in _split(formula))


def _split(formula: str) -> list[list[str]]:
    return [[part.strip() for part in option.split(" + ")] for option in formula.split("|")]


def negated(condition: Condition) -> Condition:
    return replace(condition, label=f"not {condition.label}", negated=True)


@dataclass(frozen=True)
class Formulas:
    catalog: Catalog
    wording: Mapping[str, str] = field(default_factory=dict)
    topics: Mapping[str, Condition] = field(default_factory=dict)  # by the phrases that ask for them

    def options(self, formula: str, label: str = "") -> Options:
        """Options that need what the catalogue lacks are left out, so that a vocabulary outlives removed items."""
        options = []
        for parts in _split(formula):
            try:
                options.append(tuple(self._condition(part, quick=True) for part in parts))
            except CatRecError:
                continue
        return _labelled(options, label) if label else tuple(options)

    def faults(self, formula: str) -> Iterator[str]:
        for part in (part for option in _split(formula) for part in option):
            try:
                self._condition(part)
            except CatRecError as error:
                yield str(error)

    def _condition(self, part: str, quick: bool = False) -> Condition:
        match = _PART.fullmatch(part)
        name, sign, value = match.groups() if match else (types.CATEGORIES, "=", part)
        condition = self._meeting(name.lower(), sign, value, quick)
        return negated(condition) if sign == "!=" else condition

    def _meeting(self, name: str, sign: str, value: str, quick: bool) -> Condition:
        """With `quick`, no time is spent on finding what a misspelt name was meant to be."""
        if name == types.FAME:
            return _range(Fact(name, FactType.NUMBER), sign, _number(name, value))
        column = self.catalog.facts.get(name)
        if not column and name not in (types.TOPIC, types.PERSON):
            raise UnknownName("fact", name, [*self.catalog.facts, types.TOPIC, types.PERSON, types.FAME])
        if column and column.fact.type is FactType.NUMBER:
            return _range(column.fact, sign, _number(name, value))
        if column and column.fact.type is FactType.ORDERED:
            if value not in column.fact.order:
                raise UnknownName(name, value, column.fact.order)
            return _range(column.fact, sign, column.fact.order.index(value))
        if sign in (">=", "<="):
            raise CatRecError(f"the values of '{name}' have no order: use = or != with it.")
        if name == types.TOPIC or (column and column.fact.type is FactType.TEXT):
            return self.topics.get(value.lower()) or Condition(types.TOPIC, value, (value,))
        if column and column.fact.type is FactType.FLAG:
            if value.lower() not in _YES_OR_NO:
                raise CatRecError(f"'{name}' is yes or no, not '{value}'.")
            return being(column.fact, _YES_OR_NO[value.lower()])
        if isinstance(column, Choices) and not self._has(column, value):
            raise UnknownName("category" if name == types.CATEGORIES else name, value, () if quick else column.values)
        return having(name, value, self.wording)

    def _has(self, column: Choices, value: str) -> bool:
        if value in column.code_of or (column.fact.name == types.CATEGORIES and value in self.catalog.categories):
            return True
        return any(value in map(str.strip, one.split(LEVELS)) for one in column.values if LEVELS in one)


def _number(name: str, value: str) -> float:
    if not re.fullmatch(r"-?\d+(\.\d+)?", value):
        raise CatRecError(f"'{name}' is a number, and '{value}' is not: write it in figures, without a unit.")
    return float(value)


def _range(fact: Fact, sign: str, number: float) -> Condition:
    return between(fact, -math.inf if sign == "<=" else number, math.inf if sign == ">=" else number)


def _labelled(options: list[tuple[Condition, ...]], label: str) -> Options:
    """Under one label, the alternative values of a fact become one condition. Categories keep their own names."""
    if len(options) == 1 and all(one.fact == types.CATEGORIES for one in options[0]):
        return tuple(options)
    values: dict[str, tuple[str, ...]] = {}
    others = []
    for option in options:
        first = option[0]
        if len(option) == 1 and first.values and not first.negated:
            values[first.fact] = values.get(first.fact, ()) + first.values
        else:
            others.append(tuple(replace(one, label=label) for one in option))
    return (*((Condition(name, label, some),) for name, some in values.items()), *others)
