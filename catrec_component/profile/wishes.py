"""How wishes relate to each other."""

from dataclasses import replace

from catrec_component import types
from catrec_component.types import Condition, Options, Stance, Wish

PERSONS = (types.PERSON, types.CREATORS, types.PEOPLE)
PLACES = ("city", "town", "locality", "neighbourhood", "neighborhood", "location", "branch")
_SUBJECTS = (types.CATEGORIES, types.TOPIC, types.KEYWORDS, types.SERIES, *PERSONS)


def category_wish(name: str, stance: Stance) -> Wish:
    return Wish(types.only(Condition(types.CATEGORIES, name, (name,))), stance)


def age_wish(age: int, lasting: bool = True) -> Wish:
    return Wish(types.only(Condition(types.AGE, f"suitable for age {age}", high=age)), lasting=lasting)


def as_wanted(wish: Wish) -> Wish:
    return replace(wish, stance=Stance.WANT)


def as_refusal(wish: Wish) -> Wish:
    return replace(wish, stance=Stance.REFUSE, soft=False)


def categories_in(wish: Wish) -> list[str]:
    return [name for one in wish.conditions if one.fact == types.CATEGORIES and not one.negated for name in one.values]


def is_sort(wish: Wish) -> bool:
    return any(one.sort for one in wish.conditions)


def is_must(wish: Wish) -> bool:
    """A refusal, who the user is and who is watching never give way."""
    return wish.firm and (wish.refused or wish.lasting or wish.fact == types.AGE)


def outlives_a_request(wish: Wish) -> bool:
    return wish.stance is Stance.REFUSE or wish.lasting


def is_subject(wish: Wish) -> bool:
    """It says what kind of thing is wanted, as "a western" does, and not how old, how long or in which language."""
    first = wish.conditions[0]
    return wish.fact in _SUBJECTS or wish.soft or first.label in first.values


def kind_of(wish: Wish) -> str:
    """Wishes of one kind replace each other. A person is one kind, in whatever role."""
    return types.PERSON if wish.fact in PERSONS else wish.fact


def implies(narrow: tuple[Condition, ...], wide: Options) -> bool:
    """Whether to ask for `narrow` is to ask for `wide`, as a romcom is a comedy and 1985 is in the 1980s."""
    return any(all(any(_within(one, other) for one in narrow) for other in option) for option in wide)


def overlap(one: Wish, other: Wish) -> bool:
    return any(implies(option, other.options) for option in one.options) or any(
        implies(option, one.options) for option in other.options
    )


def rules_out(held: Wish, wanted: Wish) -> bool:
    """Whether `held` forbids the very thing that `wanted` asks for, as "no gore" does "gory"."""
    if held.instead_of and all(implies(option, held.instead_of) for option in wanted.options):
        return True
    return all(any(_clash(one, other) for one in option for other in wanted.options[0]) for option in held.options)


def _clash(one: Condition, other: Condition) -> bool:
    if one.fact != other.fact:
        return False
    if one.values or other.values:
        return one.negated != other.negated and set(one.values) == set(other.values)
    return one.negated == other.negated and max(one.low, other.low) > min(one.high, other.high)


def _within(one: Condition, other: Condition) -> bool:
    same_fact = one.fact == other.fact or (one.fact in PERSONS and other.fact in PERSONS)
    if not same_fact or one.negated != other.negated or one.sort != other.sort:
        return False
    if one.values or other.values:
        return bool(one.values) and set(one.values) <= set(other.values)
    return other.low <= one.low and one.high <= other.high
