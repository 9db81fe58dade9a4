"""Tells a new request from a change to the running one."""

import re
from collections.abc import Sequence

from catrec_component import types
from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Opinion, Profile
from catrec_component.profile.wishes import is_must, is_subject, kind_of
from catrec_component.types import Act, Reading, Stance, Wish

_REFERS_BACK = re.compile(r"(?<!the )(?<!that )\bones?\b", re.IGNORECASE)
_PLOT_WORDS = 5  # a description of this length tells a story


def tells_a_plot(reading: Reading) -> bool:
    return any(len(part.split()) >= _PLOT_WORDS for part in reading.description.split(", "))


def adds(reading: Reading) -> bool:
    return reading.does(Act.REFINE) and not reading.does(Act.SWAP, Act.FRESH)


def is_new_request(profile: Profile, reading: Reading, opinions: Sequence[Opinion], masks: Masks) -> bool:
    """A request is new where its wording says so, or where it cannot be had together with the old one."""
    if reading.does(Act.RECALL):
        return not (profile.recalling and reading.does(Act.NO, Act.REJECT, Act.REFINE))
    if reading.does(Act.FRESH, Act.CHOOSE) or adds(reading):
        return reading.does(Act.FRESH) or (reading.does(Act.CHOOSE) and profile.recalling)
    old = [wish for wish in profile.wishes if not wish.refused and not is_must(wish)]
    stands_alone = _stands_alone(reading, old)
    wanted = [one for one in reading.wishes if one.stance in (Stance.WANT, Stance.MORE) and not is_must(one)]
    asked = [
        wish for wish in wanted if is_subject(wish) or (stands_alone and reading.count and wish.conditions[0].values)
    ]
    asked = [wish for wish in asked if not any(one.than for one in wish.conditions)]
    if stands_alone and (tells_a_plot(reading) or profile.recalling or (reading.description and not asked)):
        return True
    if (
        not asked
        and stands_alone
        and reading.count
        and wanted
        and not any(one.than for w in wanted for one in w.conditions)
    ):
        kept = [wish for wish in old if wish.firm and wish.fact not in {one.fact for one in wanted}]
        if masks.meeting_all([*kept, *wanted]).sum() < reading.count:
            return True
    if not asked:
        return _is_unlike(old, wanted, reading, opinions, masks)
    only_more = all(wish.stance is Stance.MORE for wish in asked)
    if not old:
        return not only_more and (stands_alone or reading.does(Act.SWAP) or not _suits_the_liked(profile, asked, masks))
    if all(wish in old for wish in asked) and (not stands_alone or len(old) == len(asked)):
        return False
    if not only_more:
        same_family = {_family(wish) for wish in old} & {_family(wish) for wish in asked if not wish.soft}
        if stands_alone or (same_family and not reading.does(Act.SWAP)):
            return True
        replaced = {kind_of(wish) for wish in wanted if not wish.soft}
        old = [wish for wish in old if kind_of(wish) not in replaced]
    together = masks.meeting_all(wish for wish in [*old, *asked] if wish.firm or wish.stance is Stance.MORE)
    return not old or int(together.sum()) < (reading.count or 1)


def _stands_alone(reading: Reading, old: list[Wish]) -> bool:
    """After one subject, "a western" names another, while "a French one" and "with her in it" speak of the same."""
    if reading.does(Act.SWAP) or _REFERS_BACK.search(reading.text):
        return False
    has_subject = any(is_subject(wish) and wish.firm for wish in old)
    return reading.does(Act.REQUEST) or (has_subject and reading.count is not None and not reading.does(Act.ANOTHER))


def _is_unlike(
    old: list[Wish], wanted: list[Wish], reading: Reading, opinions: Sequence[Opinion], masks: Masks
) -> bool:
    """Whether the user asks for the like of an item that the old request would not have given."""
    models = [one.row for one in opinions if one.stance is Stance.WANT]
    if wanted or reading.does(Act.REQUEST):
        models = models or [one.row for one in opinions if one.stance is Stance.LIKE]
    if not models:
        return False
    if not old:
        named = any(one.row is not None and one.stance is Stance.WANT for one in reading.references)
        return named and (reading.does(Act.REQUEST, Act.SWAP) or reading.count is not None)
    return not all(masks.meeting(wish)[models].any() for wish in old if is_subject(wish) and not wish.soft)


def _suits_the_liked(profile: Profile, asked: list[Wish], masks: Masks) -> bool:
    liked = [row for one in profile.utterances for row in one.liked]
    return not liked or bool(masks.meeting_all(wish for wish in asked if not wish.soft)[liked].any())


def _family(wish: Wish) -> str:
    return types.CATEGORIES if wish.fact == types.TOPIC else kind_of(wish)
