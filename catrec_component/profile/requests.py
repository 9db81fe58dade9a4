"""Tells a new request from a change to the running one."""

import re
from collections.abc import Sequence

from catrec_component import types
from catrec_component.catalog.masks import Masks
from catrec_component.profile.profile import Opinion, Profile, tells_a_plot
from catrec_component.profile.wishes import PERSONS, is_must, is_subject, kind_of
from catrec_component.types import Act, Reading, Stance, Wish, changed

_REFERS_BACK = re.compile(r"(?<!the )(?<!that )\bones?\b", re.IGNORECASE)
_GOES_ON = re.compile(r"\W*(?:with|set in|featuring)\b", re.IGNORECASE)
_ABOUT_THE_SAME = re.compile(
    r"\W*(?:(?:oh|and|also|i think|i also remember)\W+)*(?:its?|hes?|shes?|they(?:re)?|theres?|the)\b", re.I
)


def adds(reading: Reading) -> bool:
    return reading.does(Act.REFINE) and not reading.does(Act.SWAP, Act.FRESH)


def going_on(profile: Profile, reading: Reading, masks: Masks) -> Reading:
    """A bare "with samurai" adds a topic to the running request, if anything has it all."""
    topics = [wish for wish in reading.wishes if wish.fact == types.TOPIC]
    if reading.acts != (Act.WISH,) or not topics or not _GOES_ON.match(reading.text):
        return reading
    demands = (wish for wish in (*profile.wishes, *topics) if wish.firm)
    return changed(reading, acts=(Act.REFINE,)) if masks.meeting_all(demands).any() else reading


def is_new_request(profile: Profile, reading: Reading, opinions: Sequence[Opinion], masks: Masks) -> bool:
    """A request is new where its wording says so, or where it cannot be had together with the old one."""
    if reading.does(Act.RECALL):
        adds_a_detail = reading.does(Act.NO, Act.REJECT, Act.REFINE) or _ABOUT_THE_SAME.match(reading.description)
        return not (_is_a_lookup(profile) and adds_a_detail)
    if profile.recalling and _has_found_it(reading):
        return True
    if profile.age is not None and reading.age == types.GROWN_UP and not reading.does(Act.ASK_SUITABLE):
        return True  # what was wanted for the child is not wanted without them
    if reading.does(Act.FRESH, Act.CHOOSE) or adds(reading):
        return reading.does(Act.FRESH) or (reading.does(Act.CHOOSE) and profile.recalling)
    return _FollowUp(profile, reading, opinions, masks).is_new()


def _has_found_it(reading: Reading) -> bool:
    """Whoever takes the item, or goes on from it to its like or its maker, is no longer trying to name one."""
    by_the_same = any(one.than > 0 and one.fact in PERSONS for wish in reading.wishes for one in wish.conditions)
    return (by_the_same or reading.does(Act.ACCEPT, Act.SIMILAR)) and not reading.does(Act.NO, Act.REJECT)


class _FollowUp:
    """A message whose act does not say whether it begins a request, beside the request that is running."""

    def __init__(self, profile: Profile, reading: Reading, opinions: Sequence[Opinion], masks: Masks) -> None:
        self._profile, self._reading, self._opinions, self._masks = profile, reading, opinions, masks
        self._old = [wish for wish in profile.wishes if not wish.refused and not is_must(wish)]
        self._wanted = [w for w in reading.wishes if w.stance in (Stance.WANT, Stance.MORE) and not is_must(w)]
        self._outright = [wish for wish in self._wanted if not any(one.than for one in wish.conditions)]
        # "A French one" and "a comedy instead" speak of the same request.
        self._refers_back = reading.does(Act.SWAP) or bool(_REFERS_BACK.search(reading.text))
        # After one subject, "a western" names another, while "with her in it" does not.
        has_subject = _is_a_lookup(profile) or any(is_subject(wish) and wish.firm for wish in self._old)
        names_another = has_subject and reading.count is not None and not reading.does(Act.ANOTHER)
        self._stands_alone = not self._refers_back and (reading.does(Act.REQUEST) or names_another)

    def is_new(self) -> bool:
        """In "three Danish films" the language is the subject, while in "anything in Danish?" it is not."""
        is_whole = self._stands_alone and self._reading.count is not None
        subjects = [wish for wish in self._outright if is_subject(wish) or (is_whole and wish.conditions[0].values)]
        if self._stands_alone and self._changes_the_occasion(subjects):
            return True
        if subjects:
            return self._replaces_the_subject(subjects)
        is_outright = is_whole and bool(self._wanted) and self._wanted == self._outright
        return (is_outright and not self._fits(self._unreplaced(), self._wanted)) or self._names_an_unlike_item()

    def _changes_the_occasion(self, subjects: list[Wish]) -> bool:
        """It brings a child, ends a lookup, or asks in the user's own words."""
        reading, profile = self._reading, self._profile
        brings_a_child = profile.age is None and reading.age is not None and reading.age < types.GROWN_UP
        describes = tells_a_plot(reading.description) or (bool(reading.description) and not subjects)
        return brings_a_child or profile.recalling or describes

    def _replaces_the_subject(self, subjects: list[Wish]) -> bool:
        old, only_more = self._old, all(wish.stance is Stance.MORE for wish in subjects)
        if not old:
            turns_away = self._stands_alone or self._reading.does(Act.SWAP)
            return not only_more and (turns_away or not _suits_the_liked(self._profile, subjects, self._masks))
        if all(wish in old for wish in subjects) and (not self._stands_alone or len(old) == len(subjects)):
            return False
        if only_more:
            return not self._fits(old, subjects)
        same_family = {_family(wish) for wish in old} & {_family(wish) for wish in subjects if not wish.soft}
        if self._stands_alone or (same_family and not self._refers_back):
            return True
        return not self._unreplaced() or not self._fits(self._unreplaced(), self._outright)

    def _names_an_unlike_item(self) -> bool:
        """Whether the user asks for the like of an item that the old request would not have given."""
        reading = self._reading
        models = [one.row for one in self._opinions if one.stance is Stance.WANT]
        if self._wanted or reading.does(Act.REQUEST):
            models = models or [one.row for one in self._opinions if one.stance is Stance.LIKE]
        if models and self._old:
            subjects = (wish for wish in self._old if is_subject(wish) and not wish.soft)
            return not all(self._masks.meeting(wish)[models].any() for wish in subjects)
        named = any(one.row is not None and one.stance is Stance.WANT for one in reading.references)
        return named and (reading.does(Act.REQUEST, Act.SWAP) or reading.count is not None)

    def _unreplaced(self) -> list[Wish]:
        replaced = {kind_of(wish) for wish in self._wanted if not wish.soft}
        return [wish for wish in self._old if kind_of(wish) not in replaced]

    def _fits(self, old: list[Wish], new: list[Wish]) -> bool:
        """Whether enough items meet both."""
        demands = (wish for wish in [*old, *new] if wish.firm or wish.stance is Stance.MORE)
        return int(self._masks.meeting_all(demands).sum()) >= (self._reading.count or 1)


def _is_a_lookup(profile: Profile) -> bool:
    return profile.recalling or tells_a_plot(profile.description)


def _suits_the_liked(profile: Profile, asked: list[Wish], masks: Masks) -> bool:
    liked = [row for one in profile.utterances for row in one.liked]
    return not liked or bool(masks.meeting_all(wish for wish in asked if not wish.soft)[liked].any())


def _family(wish: Wish) -> str:
    return types.CATEGORIES if wish.fact == types.TOPIC else kind_of(wish)
