"""Joins the things of a message into wishes, by the "and" and "or" between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

from catrec_component import types
from catrec_component.catalog.words import Words
from catrec_component.read.marks import Marked
from catrec_component.read.tagger import Mark
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Condition, Options, Stance, Wish

_MOST_OPTIONS = 24
_NARROWING = frozenset(("with", "by", "from", "the", "about", "starring", "-"))  # as in "no comedies from the 80s"
_SUBJECTS = (types.CATEGORIES, types.TOPIC)
_STANCES = {Mark.ALWAYS: Stance.WANT, Mark.THEIRS: Stance.LIKE}


@dataclass(frozen=True)
class Said:
    """One thing with its stance, before it is joined to others."""

    start: int
    end: int
    wish: Wish
    plural: bool = False
    in_figures: bool = False

    @property
    def family(self) -> str:
        """Things of one family can be alternatives to each other: "a western or something about pirates"."""
        return types.CATEGORIES if self.wish.fact in _SUBJECTS else self.wish.fact


def said_of(text: str, marked: Marked, thing: Thing, whose: str = "") -> Iterator[Said]:
    plural = text[marked.end - 1] in "sS"
    for wish in _meant(marked.mark, thing, plural):
        yield Said(marked.start, marked.end, replace(wish, whose=whose), plural, thing.kind is ThingKind.AMOUNT)


def _meant(mark: Mark, thing: Thing, plural: bool) -> Iterator[Wish]:
    """To refuse "long" is to ask for "short", and "more" means a higher preference only of a category."""
    stance, fact = _STANCES.get(mark) or Stance(mark.value), thing.options[0][0].fact
    refused = stance in (Stance.REFUSE, Stance.LESS)
    if thing.settled and stance not in (Stance.ALLOW, Stance.DROP):
        yield Wish(thing.opposite, Stance.REFUSE) if thing.opposite else Wish(thing.options)
    elif refused and thing.opposite:
        if fact == types.CATEGORIES:
            yield Wish(thing.options, stance)
        # What stands for a refusal lasts as a refusal does, but a comparison is only with the item at hand.
        others = tuple(tuple(one for one in option if one.fact != types.CATEGORIES) for option in thing.opposite)
        if all(others):
            yield Wish(others, lasting=not others[0][0].than and not others[0][0].sort, instead_of=thing.options)
    else:
        if stance is Stance.MORE and (fact != types.CATEGORIES or plural):
            stance = Stance.WANT
        elif stance is Stance.LESS and (fact == types.PERSON or thing.kind is ThingKind.AMOUNT):
            stance = Stance.REFUSE
        lasting = mark is Mark.ALWAYS
        yield Wish(thing.options, stance, thing.soft and stance is Stance.WANT and not lasting, lasting)


def wishes_of(text: str, said: Sequence[Said], nouns: frozenset[str]) -> tuple[Wish, ...]:
    """`nouns` are the words for an item, such as "film" and "films"."""
    groups: dict[tuple[Wish, str], list[Said]] = {}
    for one in said:
        if not one.wish.refused:
            groups.setdefault((replace(one.wish, options=()), one.family), []).append(one)
    wishes = [wish for group in groups.values() for wish in _wanted(text, group, nouns)]
    demanded = {wish.fact for wish in wishes if wish.firm}
    wishes = [wish for wish in wishes if wish.stance is not Stance.LIKE or wish.whose or wish.fact not in demanded]
    wanted = {option for wish in wishes if wish.stance is not Stance.DROP for option in wish.options}
    refusals = _refused(text, [one for one in said if one.wish.refused], nouns)
    return tuple(dict.fromkeys([*wishes, *(wish for wish in refusals if not wanted.issuperset(wish.options))]))


def _between(text: str, first: Said, second: Said) -> set[str]:
    return {"or" if word == "/" else word for word in Words.of(text[first.end : second.start]).plain}


def _both(first: Options, second: Options) -> Options:
    return tuple(tuple(dict.fromkeys(a + b)) for a, b in product(first, second))[:_MOST_OPTIONS]


def _wanted(text: str, said: list[Said], nouns: frozenset[str]) -> list[Wish]:
    """Things of one family with one stance: alternatives become one wish, and each further demand another."""
    like = said[0].wish
    if like.stance in (Stance.ALLOW, Stance.DROP) or like.lasting:
        return [one.wish for one in said]
    said = [one for one in said if one.in_figures or one.wish.conditions[0].sort] or said  # "short, under 80 minutes"
    gaps = [_between(text, first, second) for first, second in pairwise(said)]
    any_or = any("or" in gap for gap in gaps)
    alternatives = [[said[0].wish.options]]  # each is a list of demands
    for earlier, one, gap in zip(said, said[1:], gaps, strict=False):
        if _is_alternative(earlier, one, gap, any_or, nouns):
            alternatives.append([one.wish.options])
        else:  # in "a comedy or a musical for kids" the last demand holds for both
            for demands in alternatives if gap - nouns else alternatives[-1:]:
                demands.append(one.wish.options)
    if len(alternatives) == 1:
        return [replace(like, options=part) for options in alternatives[0] for part in _apart(options)]
    options = (option for demands in alternatives for option in _all_of(demands))
    return [replace(like, options=tuple(dict.fromkeys(options))[:_MOST_OPTIONS])]


def _apart(options: Options) -> Iterator[Options]:
    """A romcom is two wishes, so that either can be dropped alone."""
    if len(options) == 1 and all(condition.fact == types.CATEGORIES for condition in options[0]):
        yield from map(types.only, options[0])
    else:
        yield options


def _all_of(demands: Sequence[Options]) -> Options:
    options: Options = ((),)
    for demand in demands:
        options = _both(options, demand)
    return options


def _is_alternative(first: Said, second: Said, gap: set[str], any_or: bool, nouns: frozenset[str]) -> bool:
    if "or" in gap or (any_or and "," in gap and gap <= {",", "a", "an", "the"}):
        return True
    one, other = first.wish.conditions[0], second.wish.conditions[0]
    if not one.values:
        return _exclude_each_other(one, other)
    if not gap & {"and", ",", "."}:
        return False
    plural = first.plural or any(word.endswith("s") for word in gap & nouns)
    listed = plural and gap - nouns <= {"and", ",", "some", "also", "maybe"} and one.fact == types.CATEGORIES
    return listed or first.wish.stance is not Stance.WANT


def _exclude_each_other(one: Condition, other: Condition) -> bool:
    return max(one.low, other.low) > min(one.high, other.high)


def _refused(text: str, said: list[Said], nouns: frozenset[str]) -> Iterator[Wish]:
    """Each thing is refused alone, unless it only narrows another: "no dumb comedy", "no comedies from the 80s"."""
    groups: list[list[Said]] = []
    for earlier, one in zip([None, *said], said, strict=False):
        if earlier and _narrows(earlier, one, _between(text, earlier, one), nouns):
            groups[-1].append(one)
        else:
            groups.append([one])
    for group in groups:
        group = [one for one in group if one.wish.fact == types.PERSON] or group
        options = _all_of([one.wish.options for one in group])
        if all(condition.fact == types.CATEGORIES for option in options for condition in option):
            yield from (replace(group[0].wish, options=(option,)) for option in options)
        else:
            yield replace(group[0].wish, options=options)


def _narrows(first: Said, second: Said, gap: set[str], nouns: frozenset[str]) -> bool:
    """A list without commas is no narrowing: "no horror crime war" refuses three things, "no war comedies" one."""
    facts = first.wish.fact, second.wish.fact
    if facts[0] == facts[1]:
        return not gap and facts[0] == types.CATEGORIES and second.plural and not first.plural
    return types.CATEGORIES in facts and gap - nouns <= _NARROWING and (bool(gap) or facts[1] == types.CATEGORIES)
