"""Which items the wishes leave to choose among, or which wish stands in the way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from catrec_component import types
from catrec_component.catalog.masks import Masks
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.profile.profile import Profile
from catrec_component.profile.state import State
from catrec_component.profile.wishes import (
    PERSONS,
    age_wish,
    as_refusal,
    category_wish,
    is_must,
    is_sort,
    is_subject,
    kind_of,
)
from catrec_component.types import Mask, Stance, Wish

_WEAKEST_FIRST = (types.FAME, types.RATING, types.MINUTES, types.YEAR, "", types.TOPIC, types.PERSON, types.CATEGORIES)
_YOUNG = 10  # up to this age, what is made for children comes first
_FEW_WORDS = 4  # in a longer description, a keyword is only one hint among others
_PLENTY = 20  # the items that a soft wish must leave in a large catalogue
_LATEST_ITEMS = 3  # in a chat with another recommender, a subject filters while so many have kept to it
_FREE_DEMANDS, _ROOM = 2, 200  # in a long post, each further demand must leave this many items


@dataclass(frozen=True, eq=False)
class Choice:
    allowed: Mask
    obstacle: Wish | None = None  # where no item is allowed: the wish to drop
    exhausted: bool = False  # some would fit, but they have all come up
    older: int | None = None  # where the obstacle is a child's age: the next age for which something fits


class Chooser:
    def __init__(self, masks: Masks, vocabulary: Vocabulary) -> None:
        self._masks = masks
        self._catalog = masks.catalog
        self._vocabulary = vocabulary
        self._meeting_all = lru_cache(maxsize=16)(masks.meeting_all)  # a user may have hundreds of refusals

    def choose(self, state: State, count: int, can_ask: bool = True) -> Choice:
        """Refusals always hold. Other firm wishes do too, except in a long post. The rest hold while enough is left.

        What is in doubt is left out. In a long post that cannot be asked about, only the likelier refusals are.
        """
        profile = state.profile
        wishes = [wish for wish in profile.wishes if self._masks.can_check(wish)]
        doubts = (one for one in profile.doubts if one.refused or can_ask or not profile.sprawling)
        musts = (*filter(is_must, wishes), *map(as_refusal, doubts))
        demands = [wish for wish in wishes if wish.firm and not is_must(wish)]
        filters = [] if profile.sprawling else [wish for wish in demands if not _is_topical(wish)]
        fresh = ~(state.barred if state.looking_up else state.mentioned).mask(len(self._catalog))
        if profile.seen and not profile.recalling:  # what the user is trying to name, they have probably seen
            fresh &= ~profile.seen.mask
        fitting = reduce(np.logical_and, map(self._masks.meeting, filters), self._meeting_all(musts))
        allowed = fitting & fresh
        if not allowed.any():
            obstacle = self._obstacle([*musts, *filters], fresh)
            return Choice(allowed, obstacle, bool(fitting.any()), self._older(obstacle, [*musts, *filters], fresh))
        yielding = sorted((wish for wish in demands if wish not in filters), key=_strength, reverse=True)
        for place, wish in enumerate(wish for wish in yielding if _may_filter(wish, state, self._masks)):
            is_incidental = profile.sprawling and (place >= _FREE_DEMANDS or _is_topical(wish))
            allowed = _narrowed(allowed, self._masks.meeting(wish), max(count, is_incidental * self._share(_ROOM)))
        for mask, least in self._preferred(profile, wishes):
            allowed = _narrowed(allowed, mask, max(count, least))
        return Choice(allowed)

    def _preferred(self, profile: Profile, wishes: list[Wish]) -> Iterator[tuple[Mask, int]]:
        """What narrows the choice only while so many items remain, the most important first."""
        masks, plenty = self._masks, self._share(_PLENTY)
        if profile.recalling:
            return
        yield from ((masks.checked(wish), 1) for wish in wishes if wish.refused and wish.firm)
        yield from ((masks.meeting(wish), 1) for wish in self._unsuitable(profile))
        is_brief = len(profile.description.split()) <= _FEW_WORDS or any(map(is_sort, wishes))
        latest_first = wishes[::-1]
        for wish in sorted(latest_first, key=lambda wish: (wish.fact != types.CATEGORIES, not wish.refused)):
            if wish.firm or (profile.sprawling and not wish.refused and not wish.whose):
                continue
            if wish.refused or not _is_topical(wish) or is_brief:
                few_will_do = _is_topical(wish) or wish.fact in (types.CATEGORIES, *PERSONS) or is_sort(wish)
                yield masks.meeting(wish), 1 if few_will_do else plenty
        if is_brief and not profile.sprawling and not any(map(is_sort, wishes)):
            for wish in (wish for wish in latest_first if wish.firm and not wish.refused and _is_one_topic(wish)):
                yield masks.topics.clearly_about(wish.conditions[0].values), _PLENTY
        if profile.age is not None and (profile.age <= _YOUNG or types.AGE not in self._catalog.facts):
            for name in set(self._vocabulary.children).intersection(self._catalog.categories):
                yield masks.meeting(category_wish(name, Stance.WANT)), 1

    def _unsuitable(self, profile: Profile) -> list[Wish]:
        """The categories that go against those wanted, as Horror does against Children."""
        wanted = set(profile.named_categories)
        if profile.age is not None and profile.age <= _YOUNG:
            wanted.update(self._vocabulary.children)
        names = (other for name in sorted(wanted) for other in self._vocabulary.unsuitable.get(name, ()))
        return [category_wish(name, Stance.LESS) for name in names if name not in wanted]

    def _share(self, items: int) -> int:
        """So many items, or fewer in a small catalogue."""
        return min(items, items * len(self._catalog) // 10_000)

    def _obstacle(self, wishes: Sequence[Wish], fresh: Mask) -> Wish | None:
        """A wish that nothing meets; else the weakest of those without which something fits; else the weakest of all.
        Who is watching comes last."""
        masks, presentable = self._masks, self._catalog.presentable
        latest_first = wishes[::-1]
        ordered = sorted(latest_first, key=lambda w: (w.fact == types.AGE, is_must(w), _strength(w)))
        failures = sum((~masks.meeting(wish) for wish in ordered), np.zeros(len(fresh), dtype=np.int32))
        nearly = presentable & fresh & (failures == 1)
        impossible = (wish for wish in ordered if not (masks.meeting(wish) & presentable).any())
        only_ones = (wish for wish in ordered if wish.fact != types.AGE and (nearly & ~masks.meeting(wish)).any())
        weakest = ordered[0] if ordered and (presentable & fresh).any() else None
        return next(impossible, None) or next(only_ones, weakest)

    def _older(self, obstacle: Wish | None, wishes: Sequence[Wish], fresh: Mask) -> int | None:
        """To drop a child's age would let in everything, so the next age is proposed where there is one."""
        if not obstacle or obstacle.fact != types.AGE or not obstacle.lasting:
            return None
        left = fresh & self._masks.meeting_all(wish for wish in wishes if wish != obstacle)
        ages = (age for age in range(types.GROWN_UP) if (left & self._masks.meeting(age_wish(age))).any())
        return next(ages, None)


def _may_filter(wish: Wish, state: State, masks: Masks) -> bool:
    """Where the items that the user has named say more than the wishes do, those only count in the score."""
    profile = state.profile
    if profile.recalling:
        return False
    if profile.is_a_chat:
        latest = [row for one in profile.utterances for row in one.items][-_LATEST_ITEMS:]
        return wish in state.last.reading.wishes or bool(masks.meeting(wish)[latest].all())
    is_led_by_items = profile.sprawling and len(profile.wishes) > _FREE_DEMANDS and profile.liked
    return not (is_led_by_items and is_subject(wish) and wish.fact not in PERSONS)


def _is_topical(wish: Wish) -> bool:
    return any(one.fact in (types.TOPIC, types.KEYWORDS) for one in wish.conditions)


def _is_one_topic(wish: Wish) -> bool:
    return len(wish.conditions) == 1 and wish.fact == types.TOPIC and not wish.conditions[0].negated


def _strength(wish: Wish) -> int:
    return _WEAKEST_FIRST.index(kind_of(wish) if kind_of(wish) in _WEAKEST_FIRST else "")


def _narrowed(allowed: Mask, mask: Mask, least: int) -> Mask:
    narrowed = allowed & mask
    return narrowed if np.count_nonzero(narrowed) >= least else allowed
