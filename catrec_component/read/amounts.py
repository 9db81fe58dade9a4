"""Links the quantities of a message to the catalogue's number facts, as ranges."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from catrec_component import types
from catrec_component.catalog.conditions import between
from catrec_component.catalog.facts import Fact, FactType, Numbers
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.words import singular
from catrec_component.read import english
from catrec_component.read.bounds import Bound, Bounds
from catrec_component.read.phrases import Claim, Line, Rank
from catrec_component.read.quantities import (
    MONEY,
    NUMBER,
    TIME,
    Quantity,
    Unit,
    pattern_for,
    quantities_in,
    units,
    value_of,
)
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Condition, Options, only

_MOST_COUNTED = 12
_NEAR = 0.15  # how far "around" reaches, as a share of the amount
_JOINS = re.compile(r" ?(?:-|–|to|or|and|till) ?")
_SCALE = rf"(?:\+|[ -]plus)? ?(?:(?:/|out of) ?(?P<top>{NUMBER})(?: stars?)?|-?(?P<stars>stars?)|%|percent)(?!\w)"
_AGE = re.compile(r"[ -]?(?:(?:years?|yrs?|months?)[ -]olds?|y/?o|y\.o)\b")
_CLOCK = re.compile(
    r"[0-9]{1,2}(?:[:.][0-9]{2})? ?(?:[ap]m|o'?clock)\b|(?:(?<=\bat )|(?<=\bby )|(?=[5-9]|[0-9]{2}))[0-9]+:[0-9]{2}"
)
_GOES_ON = re.compile(r",? (?:but|and) (?:not? )?(?:under|over|below|above|[a-z]+ than|at most|at least) ")
_PLUS = re.compile(r"\+|plus")
_CURRENCY = "currency"
_HAVE_NO_UNIT = frozenset((types.RATING, types.CERTIFICATE, types.VOTES, types.YEAR))
_TOP_SHARE = 0.98  # hardly anything has full marks, so "five stars" asks for what is rated above this share of items
_NO_AMOUNT_BEFORE = frozenset(("of", "people", "friends", "times", "days", "weeks", "years", "year", "more", "other"))
_ONE_AS_A_COUNT = frozenset(("just", "only", "me", "us", "pick", "name", "suggest", "recommend", "exactly"))


class Amounts:
    def __init__(self, catalog: Catalog, bounds: Bounds) -> None:
        self._catalog, self._bounds = catalog, bounds
        facts = {name: column.fact for name, column in catalog.facts.items() if column.fact.type is FactType.NUMBER}
        self._facts = {name: facts[name] for name in (types.PRICE, types.MINUTES, *facts) if name in facts}

    def claims(self, line: Line) -> Iterator[Claim]:
        found = list(quantities_in(line.lowered))
        for earlier, quantity in zip([None, *found], found, strict=False):
            if age := _AGE.match(line.lowered, quantity.end - len(quantity.glued)):
                yield Claim(quantity.start, age.end(), Rank.AMOUNT)
            elif clock := _CLOCK.match(line.lowered, quantity.start):
                yield Claim(quantity.start, clock.end(), Rank.YEARS)
            elif not quantity.glued or quantity.glued in ("%", "ish", "x") or self._by_own_unit(quantity.glued):
                yield from self._as_amount(line, _with_unit_of(earlier, quantity, line))
                if earlier and _are_a_range(line, earlier, quantity):
                    yield from self._as_amount(line, quantity, earlier)
                if not quantity.units and (quantity.number != 1 or _counts_one(line, quantity)):
                    thing = Thing(ThingKind.NUMBER, quantity.start, quantity.end, number=quantity.number)
                    yield Claim.of(thing, Rank.NUMBER)

    def _as_amount(self, line: Line, quantity: Quantity, lower: Quantity | None = None) -> Iterator[Claim]:
        """With `lower`, the two quantities are the ends of one range, and a unit of either holds for both."""
        scales = pattern_for(line.lowered, _SCALE)
        scale = None if quantity.units else scales.match(line.lowered, quantity.end - len(quantity.glued))
        end = scale.end() if scale else quantity.end
        first, last = line.at((lower or quantity).start), line.at(end)
        own = None if quantity.units or scale else self._by_own_unit(quantity.glued or line.word(last))
        first, last = (
            first - (bool(lower) and line.word(first - 1) == "between"),
            last + bool(own and not quantity.glued),
        )
        given = quantity.units or (lower.units if lower else ())
        if first >= last or line.word(last) in ("ago", "later", "earlier") or (quantity.rough and not given):
            return
        bound = self._bounds.around(line, first, last)
        if given and bound.named and _HAVE_NO_UNIT.issuperset(bound.named):  # "under 100 minutes rated PG"
            bound = self._bounds.without_names(line, first, last)
        if not bound.relation and _PLUS.search(line.lowered, quantity.start, end):
            bound = replace(bound, relation="least")
        if given:
            meaning = self._by_unit(given, bound)
        elif scale:
            meaning = self._as_rating(scale, quantity.number, bound)
        else:
            meaning = (own, 1.0) if own else self._by_name(line, bound, quantity.number, bool(lower))
        if isinstance(meaning, str):
            yield line.claim(bound.first, bound.last, Rank.AMOUNT, Thing(ThingKind.UNSUPPORTED, 0, 0, fact=meaning))
        elif meaning:
            fact, factor = meaning
            currency = self._currency(given) if fact.name == types.PRICE and not fact.unit else None
            fact = replace(fact, unit=given[0].currency) if currency else fact
            number = round(quantity.number * factor, 6)
            opposite: Options = ()
            if lower:
                condition = between(fact, *sorted((round(_lower_end(line, lower, quantity) * factor, 6), number)))
            else:
                condition = self._range(fact, number, self._relation(line, bound, fact, number))
                if _is_a_limit(fact) and bound.relation in ("", "near"):  # "not a three-hour slog" asks for less
                    opposite = only(between(fact, high=_rounded(number * (1 - _NEAR))))
            option = (condition, replace(currency, label=condition.label)) if currency else (condition,)
            guessed = not (given or scale or own or bound.named)
            thing = Thing(ThingKind.AMOUNT, 0, 0, (option,), opposite, guessed=guessed, settled=bound.settled)
            yield line.claim(bound.first, bound.last, Rank.AMOUNT, thing)._replace(core=line.span(first, last))

    def _currency(self, given: tuple[Unit, ...]) -> Condition | None:
        """Where each item's price is in a currency of its own, the items that are priced in the given one."""
        column = self._catalog.choices(_CURRENCY)
        values = tuple(
            value for value in (column.values if column and given else ()) if given[0] in _currency_named(value)
        )
        return Condition(_CURRENCY, given[0].currency, values) if values else None

    def _by_own_unit(self, word: str) -> Fact | None:
        """The fact whose unit is this word, where English does not know it: "3 bedrooms", "40w"."""
        return next(
            (fact for fact in self._facts.values() if word and singular(fact.unit.lower()) == singular(word)), None
        )

    def _by_unit(self, given: tuple[Unit, ...], bound: Bound) -> tuple[Fact, float] | str | None:
        """The fact that is measured so, with the factor to its unit; or else the name of what the catalogue lacks."""
        fitting = [
            (fact, unit.size / own.size)
            for unit in given
            for fact in self._facts.values()
            for own in self._units_of(fact, unit, bound)
            if (own.measures, own.currency) == (unit.measures, unit.currency)
        ]
        if fitting:
            return next((one for one in fitting if one[0].name in bound.named), fitting[0])
        has_price = given[0].measures == MONEY and types.PRICE in self._facts
        return f"price in {given[0].currency}" if has_price else given[0].measures

    def _units_of(self, fact: Fact, given: Unit, bound: Bound) -> tuple[Unit, ...]:
        """A column that states no unit is taken to be in the currency given, or in the unit that its name holds."""
        if fact.unit:
            return units().get(fact.unit.lower(), ())[-1:]  # in a heading, "m" is metres and "pounds" a weight
        if in_name := next((units()[word] for word in reversed(fact.name.split()) if word in units()), None):
            return in_name
        if fact.name == types.PRICE:
            is_priced_so = _CURRENCY not in self._catalog.facts or self._currency((given,))
            return (given,) if given.measures == MONEY and is_priced_so else ()
        return (given,) if fact.name in bound.named and fact.name not in _HAVE_NO_UNIT else ()

    def _as_rating(self, scale: re.Match[str], number: float, bound: Bound) -> tuple[Fact, float] | str | None:
        """Up to five stars are out of five, whatever the catalogue's scale."""
        best = self._catalog.rating_scale
        top = value_of(scale["top"]) if scale["top"] else (5 if number <= 5 else 10) if scale["stars"] else 100
        if not scale["top"] and not scale["stars"]:
            named = (self._facts[name] for name in bound.named if name in self._facts)
            if other := next(named, None) or self._by_own_unit("%"):
                return other, best / top if best and other.name == types.RATING else 1.0
            if not bound.relation or number < top / 2:
                return "percentage" if bound.relation else None  # "100% a comedy" asks for nothing
        if top not in (5, 10, 100) or number > top:
            return None
        return (self._facts[types.RATING], best / top) if best else types.RATING

    def _by_name(self, line: Line, bound: Bound, number: float, is_range: bool) -> tuple[Fact, float] | str | None:
        """A number without a unit belongs to the fact that is named beside it, or to the one that plainly fits."""
        named = [self._facts[name] for name in bound.named if name in self._facts]
        if named and named[0].name == types.YEAR:
            return (named[0], 1) if number > 1000 else None
        if named and named[0].name == types.RATING and (best := self._catalog.rating_scale):
            return None if number > 100 else (named[0], 1 if number <= best else best / (10 if number <= 10 else 100))
        if named and named[0].name == types.MINUTES and number < 4 and not self._fits(named[0], number):
            return named[0], 60
        if named:
            return None if named[0].name == types.AGE else (named[0], 1)
        if lacking := [name for name in bound.named if name not in self._catalog.facts]:
            return lacking[0]
        following = line.word(bound.last)
        counted = following in _NO_AMOUNT_BEFORE or (following.isalpha() and following not in english.COMMON)
        plain_range = is_range and line.words[bound.first] == "between"
        if counted or not (plain_range or bound.relation not in ("", "exact")):
            return None
        if types.PRICE in self._facts and not (number > 1900 and self._fits(self._facts.get(types.YEAR), number)):
            return self._facts[types.PRICE], 1
        fitting = [f for f in self._facts.values() if f.name not in (types.VOTES, types.AGE) and self._fits(f, number)]
        if len(fitting) != 1 or (fitting[0].name == types.RATING and bound.relation not in ("over", "least")):
            return None
        return fitting[0], 1

    def _fits(self, fact: Fact | None, number: float) -> bool:
        return fact is not None and self._usual[fact.name][0] <= number <= self._usual[fact.name][-1]

    @cached_property
    def _usual(self) -> dict[str, list[float]]:
        """Of each fact, a very low value, a high one and the highest."""
        columns = (column for column in self._catalog.facts.values() if isinstance(column, Numbers))
        return {one.fact.name: quantiles(one.numbers, 0.02, 0.9, 1) for one in columns}

    def _relation(self, line: Line, bound: Bound, fact: Fact, number: float) -> str:
        """Where none is stated, a sum or a time is a limit, a count is exact, and any other measure is rough."""
        before = line.word(bound.first - 1)
        if bound.relation:
            return "most" if bound.relation == "near" and before in ("have", "got") else bound.relation
        if fact.unit == "people":  # what has room for six also does for four
            return "least"
        if fact.name == types.MINUTES and before in ("a", "an") and number > self._usual[fact.name][1]:
            return "near"  # "a three-hour epic"
        is_a_count = number <= _MOST_COUNTED and not _measures(fact) & {"weight", "size"}
        return "most" if _is_a_limit(fact) else "exact" if is_a_count or fact.name == types.YEAR else "near"

    def _range(self, fact: Fact, number: float, relation: str) -> Condition:
        """A rating is a minimum. Times and ratings are rough, so "under" is not strict with them."""
        if fact.name == types.RATING:
            least = quantiles(self._catalog.ratings, _TOP_SHARE)[0] if number == self._catalog.rating_scale else number
            return between(fact, high=number) if relation in ("under", "most") else between(fact, round(least, 2))
        if relation in ("near", "exact"):
            reach = 0 if relation == "exact" else 3 if fact.name == types.YEAR else _NEAR * number
            return (
                between(fact, _rounded(number - reach), _rounded(number + reach))
                if reach
                else between(fact, number, number)
            )
        condition = between(fact, high=number) if relation in ("under", "most") else between(fact, number)
        if TIME in _measures(fact) or relation in ("most", "least") or fact.name == types.YEAR:
            return condition
        label = condition.label.replace("up to", "under").replace("at least", "over")
        if relation == "under":
            return replace(condition, label=label, high=math.nextafter(number, -math.inf))
        return replace(condition, label=label, low=math.nextafter(number, math.inf))


def quantiles(values: np.ndarray, *shares: float) -> list[float]:
    """Of the known values, and each one of them. A long column is sampled."""
    sample = values[:: len(values) // 100_000 + 1]
    known = np.sort(sample[~np.isnan(sample)])
    return [float(known[round(share * (len(known) - 1))]) if len(known) else math.nan for share in shares]


def _measures(fact: Fact) -> set[str]:
    return {unit.measures for unit in units().get(fact.unit.lower(), ())[-1:]}


def _is_a_limit(fact: Fact) -> bool:
    return fact.name == types.PRICE or bool(_measures(fact) & {TIME, MONEY})


def _rounded(number: float) -> float:
    return round(number, 0 if number > 20 else 3)


def _are_a_range(line: Line, lower: Quantity, upper: Quantity) -> bool:
    join = _JOINS.fullmatch(line.lowered, lower.end, upper.start)
    if not join or lower.glued or ("and" in join[0] and line.word(line.at(lower.start) - 1) != "between"):
        return False
    return not (lower.units and upper.units) or lower.units[0].measures == upper.units[0].measures


def _with_unit_of(earlier: Quantity | None, quantity: Quantity, line: Line) -> Quantity:
    """In "over an hour but under 2", the unit goes on."""
    if (
        not earlier
        or not earlier.units
        or quantity.units
        or not _GOES_ON.fullmatch(line.lowered, earlier.end, quantity.start)
    ):
        return quantity
    in_hours = earlier.units[0] == Unit(TIME, 1) and quantity.number < earlier.number <= 60 * quantity.number
    return quantity._replace(units=earlier.units, number=quantity.number * (60 if in_hours else 1))


def _lower_end(line: Line, lower: Quantity, upper: Quantity) -> float:
    """A range's lower end in the unit of its upper one, as in "500 g to 2 kg", "2 to 3 hours" and "5-10k"."""
    if lower.units:
        return lower.number * (lower.units[0].size / upper.units[0].size if upper.units else 1)
    typed = line.lowered[upper.start : upper.end]
    in_hours = upper.units[:1] == (Unit(TIME, 1),) and re.search(r"h(?:ou)?r|[0-9] ?h|:", typed)
    factor = 60 if in_hours else 1000 if typed.endswith("k") else 1
    return lower.number * (factor if factor * lower.number <= upper.number else 1)


def _currency_named(value: str) -> tuple[Unit, ...]:
    """The currency that a value such as "Indian Rupees(Rs.)" names."""
    return next((units()[word] for word in re.findall(r"\w+|\S", value.lower()) if word in units()), ())


def _counts_one(line: Line, quantity: Quantity) -> bool:
    """In "a funny one" and "the one with the shark", "one" is no number."""
    at = line.at(quantity.start)
    return line.word(at) != "one" or line.word(at - 1) in _ONE_AS_A_COUNT or line.word(at + 1) == "more"
