"""Tells a new request from a change to the running one."""

import re
from collections.abc import Sequence

from catrec_component import types
from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Opinion, Profile, tells_a_plot
from catrec_component.profile.wishes import is_must, is_subject, kind_of
from catrec_component.types import Act, Reading, Stance, Wish

_REFERS_BACK = re.compile(r"(?<!the )(?<!that )\bones?\b", re.IGNORECASE)
_ABOUT_THE_SAME = re.compile(r"\W*(?:(?:oh|and|also|i think|i also remember)\W+)*(?:it|he|she|they|there|the)\b", re.I)


def _is_a_lookup(profile: Profile) -> bool:
    return profile.recalling or tells_a_plot(profile.description)


def adds(reading: Reading) -> bool:
    return reading.does(Act.REFINE) and not reading.does(Act.SWAP, Act.FRESH)


def is_new_request(profile: Profile, reading: Reading, opinions: Sequence[Opinion], masks: Masks) -> bool:
    """A request is new where its wording says so, or where it cannot be had together with the old one."""
    if reading.does(Act.RECALL):
        adds_a_detail = reading.does(Act.NO, Act.REJECT, Act.REFINE) or _ABOUT_THE_SAME.match(reading.description)
        return not (_is_a_lookup(profile) and adds_a_detail)
    if reading.does(Act.FRESH, Act.CHOOSE) or adds(reading):
        return reading.does(Act.FRESH) or (reading.does(Act.CHOOSE) and profile.recalling)
    old = [wish for wish in profile.wishes if not wish.refused and not is_must(wish)]
    stands_alone = _stands_alone(reading, _is_a_lookup(profile) or any(is_subject(wish) and wish.firm for wish in old))
    wanted = [one for one in reading.wishes if one.stance in (Stance.WANT, Stance.MORE) and not is_must(one)]
    asked = [
        wish for wish in wanted if is_subject(wish) or (stands_alone and reading.count and wish.conditions[0].values)
    ]
    asked = [wish for wish in asked if not any(one.than for one in wish.conditions)]
    if stands_alone and profile.age is None and (reading.age or types.GROWN_UP) < types.GROWN_UP:
        return True
    if stands_alone and (tells_a_plot(reading.description) or profile.recalling or (reading.description and not asked)):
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
        if stands_alone or (same_family and not _speaks_of_the_same(reading)):
            return True
        replaced = {kind_of(wish) for wish in wanted if not wish.soft}
        old = [wish for wish in old if kind_of(wish) not in replaced]
    together = masks.meeting_all(wish for wish in [*old, *asked] if wish.firm or wish.stance is Stance.MORE)
    return not old or int(together.sum()) < (reading.count or 1)


def _speaks_of_the_same(reading: Reading) -> bool:
    """As "a French one" and "a comedy instead" do."""
    return reading.does(Act.SWAP) or bool(_REFERS_BACK.search(reading.text))


def _stands_alone(reading: Reading, has_subject: bool) -> bool:
    """After one subject, "a western" names another, while "with her in it" does not."""
    if _speaks_of_the_same(reading):
        return False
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
