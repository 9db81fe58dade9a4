"""Turns a profile into the ranker's query, or finds the wish that stands in the way."""

from dataclasses import dataclass

import numpy as np

from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Profile
from catrec_component.profile.wants import Wants
from catrec_component.read.wishes import Wish, category_wish
from catrec_component.types import Floats, Mask, Query

_EASIEST_TO_DROP = ("fame", "rating", "length", "years", "topic", "person", "category")


@dataclass(frozen=True, eq=False)
class Choice:
    """The items to choose among."""

    allowed: Mask
    scarce: tuple[Wish, ...] = ()  # topics that too few of them are about to be a filter
    obstacle: Wish | None = None  # where there are none: the wish to drop
    exhausted: bool = False  # some would fit, but they have all come up


def query_of(wants: Wants, preferences: Floats, allowed: Mask) -> Query:
    wanted = [condition for wish in wants.wishes if not wish.refused for condition in wish.conditions]
    topics = tuple(dict.fromkeys(condition.topic for condition in wanted if condition.topic))
    by_rating = any(condition.kind == "rating" for condition in wanted)
    return Query(wants.evidence, preferences, allowed, topics, by_rating, by_likeness=True)


def choose(profile: Profile, count: int, masks: Masks) -> Choice:
    wishes = profile.wants.wishes
    topical = [wish for wish in wishes if wish.stance == "want" and any(c.topic for c in wish.conditions)]
    firm = [wish for wish in wishes if wish.firm and wish not in topical]
    fresh = np.ones(len(masks.catalog), dtype=bool)
    fresh[list(profile.mentioned)] = False
    fitting = masks.meeting_all(firm)
    allowed = fitting & fresh
    if not allowed.any():
        return Choice(allowed, obstacle=_obstacle(firm, fresh, masks), exhausted=bool(fitting.any()))
    unsuitable = [category_wish(name, "less") for name in masks.unsuitable(wishes)]
    scarce = []
    for wish in (*topical, *unsuitable, *(wish for wish in reversed(wishes) if not wish.firm)):
        narrowed = allowed & masks.meeting(wish)
        if np.count_nonzero(narrowed) >= count:
            allowed = narrowed
        elif wish in topical:
            scarce.append(wish)
    return Choice(allowed, tuple(scarce))


def _obstacle(wishes: list[Wish], fresh: Mask, masks: Masks) -> Wish | None:
    """A wish that nothing meets; else the least of those without which something fits; else the least of all."""
    ordered = sorted(wishes, key=lambda wish: (wish.refused, _EASIEST_TO_DROP.index(wish.kind), -wishes.index(wish)))
    for wish in ordered:
        if not masks.meeting_all([wish]).any():
            return wish
    for wish in ordered:
        if (masks.meeting_all(other for other in wishes if other is not wish) & fresh).any():
            return wish
    return ordered[0] if ordered and masks.meeting_all([])[fresh].any() else None
