"""How one turn changes the profile."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from catrec_component import types
from catrec_component.catalog.facts import Numbers, as_floats
from catrec_component.catalog.masks import Masks
from catrec_component.profile.merging import is_dropped, merged, with_audience
from catrec_component.profile.moves import asks
from catrec_component.profile.profile import Change, Opinion, Profile, Statement
from catrec_component.profile.requests import going_on, is_new_request
from catrec_component.profile.wishes import (
    PLACES,
    as_refusal,
    categories_in,
    category_wish,
    is_subject,
    outlives_a_request,
    overlap,
)
from catrec_component.types import Act, Reading, Stance, Unknown, Utterance, Wish

_LIKING = 0.6  # in steps of "more"
_WINDOW = 32  # old statements go this many at a time, so that the model's own cache mostly holds
_MOST_OPINIONS, _MOST_UNKNOWN = 100, 8
_LONG_POST, _POST = 200, 120  # characters; the shorter is for a message that names a liked item
_FOR = (Stance.WANT, Stance.LIKE)


class Reviser:
    def __init__(self, masks: Masks, for_children: Sequence[str]) -> None:
        self._masks = masks
        self._for_children = for_children
        ages = masks.catalog.facts.get(types.AGE)
        has_ages = isinstance(ages, Numbers) and ages.known.any()
        self._youngest = int(np.nanmin(as_floats(ages, len(masks.catalog)))) if has_ages else None

    def after_message(self, profile: Profile, reading: Reading, opinions: Sequence[Opinion]) -> tuple[Profile, bool]:
        """The profile after a user's turn, and whether that began a new request."""
        seen = profile.seen  # no undoing takes it back
        if reading.does(Act.UNDO) and not reading.dropped and not any(w.stance is Stance.DROP for w in reading.wishes):
            profile = replace(profile.change.before if profile.change else Profile(), seen=seen)
        before = self._without_the_misread(profile, reading)
        kept = before
        if reading.dropped:
            kept = replace(before, wishes=tuple(one for one in before.wishes if not is_dropped(one, reading.dropped)))
        reading = going_on(kept, reading, self._masks)
        is_new = is_new_request(kept, reading, opinions, self._masks)
        wishes = self._wishes(kept, reading, opinions, is_new)
        liked = [one for one in opinions if one.stance in _FOR]
        judged = {one.row for one in opinions if one.stance in (*_FOR, Stance.REFUSE, Stance.DROP)}
        disliked = [one.row for one in opinions if one.stance is Stance.REFUSE]
        result = Profile(
            wishes,
            _doubts(before, reading, wishes),
            _unknown(before, reading, is_new),
            _steps(before, reading, wishes, is_new),
            {name: count for name, count in before.presses.items() if name not in _restated(reading)},
            self._statements(before, reading, opinions, wishes, is_new),
            (*(one for one in before.liked if one.row not in judged), *liked)[-_MOST_OPINIONS:],
            (*(row for row in before.disliked if row not in judged), *disliked)[-_MOST_OPINIONS:],
            (before.sprawling and (before.is_a_chat or not is_new))
            or reading.does(Act.RECALL)
            or len(reading.text) > (_POST if liked else _LONG_POST),
            Change(before, reading, tuple(opinions)),
            seen,
        )
        return profile if result.says_the_same(profile) else result, is_new

    def after_press(self, profile: Profile, category: str, step: int) -> Profile:
        """A step up also lifts the category's refusal. A step down changes no wish."""
        against = category_wish(category, Stance.REFUSE).key
        presses = {**profile.presses, category: profile.presses.get(category, 0) + step}
        return replace(
            profile,
            wishes=tuple(wish for wish in profile.wishes if step < 0 or wish.key != against),
            presses={name: count for name, count in presses.items() if count},
            change=Change(profile, Reading(), ()),
        )

    def after_offer(self, profile: Profile, utterance: Utterance) -> Profile:
        """After a turn of another recommender's. Where its items go against a liking, the talk has moved on."""
        rows = list(utterance.items)
        wishes = tuple(w for w in profile.wishes if w.firm or w.refused or self._masks.meeting(w)[rows].all())
        statements = _latest([*profile.statements, Statement(utterance)])
        return replace(profile, wishes=wishes, statements=statements, sprawling=True)

    def _without_the_misread(self, profile: Profile, reading: Reading) -> Profile:
        """A correction that reverses what the last message was taken for also undoes all that followed from that."""
        change = profile.change
        if not change or not reading.does(Act.REFINE, Act.NO):
            return profile
        stated = [wish for wish in reading.wishes if wish.stance not in (Stance.DROP, Stance.LESS)]
        right = tuple(
            old
            for old in change.reading.wishes
            if not any(old.refused != new.refused and old.options == new.options for new in stated)
        )
        if right == change.reading.wishes:
            return profile
        mended = replace(change.reading, wishes=right, text="", title_spans=(), description="")
        return self.after_message(replace(change.before, change=None), mended, change.opinions)[0]

    def _wishes(self, old: Profile, reading: Reading, opinions: Sequence[Opinion], is_new: bool) -> tuple[Wish, ...]:
        """Whoever asks for another kind of restaurant is still in the same town."""
        wishes = [wish for wish in old.wishes if not is_new or outlives_a_request(wish) or wish.fact in PLACES]
        if praised := [one.row for one in opinions if one.stance in _FOR and not one.whose]:
            wishes = [wish for wish in wishes if not _is_a_leaning(wish) or self._masks.meeting(wish)[praised].all()]
        return tuple(dict.fromkeys(with_audience(merged(wishes, reading), reading, self._for_children, self._youngest)))

    def _statements(
        self, old: Profile, reading: Reading, opinions: Sequence[Opinion], wishes: Sequence[Wish], is_new: bool
    ) -> tuple[Statement, ...]:
        if is_new and not old.is_a_chat:
            statements = self._still_fitting(old, reading, opinions)
        else:
            gone = {one for wish in old.wishes if not wish.refused for one in wish.conditions if one.values}
            gone |= {one for wish in reading.wishes if wish.firm and wish.refused for one in wish.conditions}
            gone -= {one for wish in wishes if not wish.refused for one in wish.conditions}
            statements = [one.withdrawing(gone) for one in old.statements] if gone else list(old.statements)
        if unliked := [one.row for one in opinions if one.stance in (Stance.REFUSE, Stance.DROP)]:
            statements = [one.without(unliked) for one in statements]
        new = _statement(reading, opinions, recalling=old.recalling and not is_new)
        return _latest([*statements, new] if new and new not in statements else statements)

    def _still_fitting(self, old: Profile, reading: Reading, opinions: Sequence[Opinion]) -> list[Statement]:
        """What a new request keeps of the old statements: the liked items that would meet it."""
        demands = [wish for wish in reading.wishes if wish.stance is Stance.WANT and is_subject(wish)]
        if not demands or reading.does(Act.RECALL) or any(one.stance is Stance.WANT for one in opinions):
            return []
        fits = self._masks.meeting_all(demands)
        rows = tuple(dict.fromkeys(row for one in old.utterances for row in one.liked if fits[row]))[-_WINDOW:]
        return [Statement(Utterance("user", "", rows, rows))] if rows else []


def _is_a_leaning(wish: Wish) -> bool:
    """A mere liking stops narrowing the choice once the user praises something else."""
    return wish.stance is Stance.LIKE and not wish.whose


def _restated(reading: Reading) -> set[str]:
    return {name for wish in reading.wishes if wish.firm and not wish.refused for name in categories_in(wish)}


def _doubts(old: Profile, reading: Reading, wishes: Sequence[Wish]) -> tuple[Wish, ...]:
    """A doubt is settled by any clear word on the thing, also an earlier one."""
    doubts = (one for one in (*old.doubts, *reading.doubts) if not {as_refusal(one).key, "all"} & {*reading.dropped})
    return tuple(dict.fromkeys(one for one in doubts if not any(overlap(one, w) for w in (*wishes, *reading.wishes))))


def _unknown(old: Profile, reading: Reading, is_new: bool) -> tuple[Unknown, ...]:
    """It is said again with each offer for the request. What a question asks for is no wish."""
    kept = () if is_new or "all" in reading.dropped else old.unknown
    new = () if asks(reading) and not reading.does(Act.REQUEST) else reading.unknown
    return tuple(one for one in dict.fromkeys([*kept, *new]) if one.text not in reading.dropped)[-_MOST_UNKNOWN:]


def _steps(old: Profile, reading: Reading, wishes: Sequence[Wish], is_new: bool) -> Mapping[str, float]:
    """The steps outlive a request, but go with their wish where the user lets that go."""
    steps = dict(old.steps)
    for wish in () if is_new or not reading.dropped else set(old.wishes).difference(wishes):
        steps = {name: step for name, step in steps.items() if name not in categories_in(wish)}
    for wish in reading.wishes:
        for name in categories_in(wish) if not wish.refused or len(wish.conditions) == 1 else ():
            now = steps.pop(name, 0)
            changes = {
                Stance.MORE: max(now, 0) + 1, Stance.LESS: min(now, 0) - 1, Stance.LIKE: max(now, _LIKING),
                Stance.WANT: max(now, 0), Stance.ALLOW: max(now, 0),
            }  # fmt: skip
            if step := changes.get(wish.stance):
                steps[name] = step
    return steps


def _statement(reading: Reading, opinions: Sequence[Opinion], recalling: bool) -> Statement | None:
    named = {reference.row for reference in reading.references}
    unliked = {one.row for one in opinions if one.stance in (Stance.REFUSE, Stance.DROP)}
    liked = tuple(dict.fromkeys(one.row for one in opinions if one.stance in _FOR and one.row not in unliked))
    others = (one.row for one in opinions if one.stance in (Stance.NONE, Stance.SEEN) and one.row in named - unliked)
    items = tuple(dict.fromkeys((*liked, *others)))
    if not (items or reading.text or reading.description):
        return None
    recalling = recalling or reading.does(Act.RECALL)
    utterance = Utterance("user", reading.text, items, liked, reading.title_spans, reading.description, recalling)
    wanted = [wish for wish in reading.wishes if not wish.refused]
    described = (wish for wish in wanted if wish.fact == types.TOPIC or not wish.firm)
    linked = len({one.label for wish in described for one in wish.conditions})
    return Statement(utterance, frozenset(one for wish in wanted for one in wish.conditions), linked)


def _latest(statements: list[Statement]) -> tuple[Statement, ...]:
    return tuple(statements[_WINDOW:] if len(statements) >= 2 * _WINDOW else statements)
