"""Whatever was asked for and not honoured. The offered items are held against every wish, so that none is missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from catrec_component import types
from catrec_component.catalog.masks import Masks
from catrec_component.profile.choice import Choice
from catrec_component.profile.merging import tells_who_is_watching
from catrec_component.profile.profile import Profile
from catrec_component.profile.state import MOST_ITEMS
from catrec_component.profile.wishes import age_wish, is_must
from catrec_component.reply.wording import LONGEST_QUOTE, Wording, listed, one_line, quoted
from catrec_component.types import Explained, Reading, Stance, Unknown, Wish

_MOST_NAMED = 4  # wishes in one sentence; the result lists them all


@dataclass(frozen=True)
class Shortfall:
    labels: tuple[str, ...]  # for the result's `unmet`
    sentence: str


def of_unknown(say: Wording, unknown: Sequence[Unknown]) -> Iterator[Shortfall]:
    """What the catalogue has no word for."""
    if facts := tuple(one.text for one in unknown if one.kind == "fact"):
        yield Shortfall(facts, say("unsupported", names=listed(facts, " or ")))
    for kind in ("title", "person", "topic", "comparison"):
        if texts := [one.text for one in unknown if one.kind == kind]:
            names = listed(map(quoted, texts[:_MOST_NAMED]), " or ")
            yield Shortfall(tuple(map(one_line, texts)), say(f"unknown_{kind}", name=names))


def of_the_catalogue(say: Wording, reading: Reading, profile: Profile, masks: Masks) -> Iterator[Shortfall]:
    """What cannot be applied to any item."""
    lacking = [wish for wish in profile.wishes if not masks.can_check(wish)]
    facts = (Unknown("fact", wish.fact) for wish in lacking if wish.fact != types.AGE)
    yield from of_unknown(say, list(dict.fromkeys([*profile.unknown, *reading.unknown, *facts])))
    if ages := tuple(wish.label for wish in lacking if wish.fact == types.AGE):
        yield Shortfall(ages, say("no_ages"))


def of_the_age(say: Wording, reading: Reading, profile: Profile) -> Iterator[Shortfall]:
    """A child may be younger than any item is known to suit."""
    if reading.age is not None and (profile.age or 0) > reading.age and tells_who_is_watching(reading):
        yield Shortfall((age_wish(reading.age).label,), say("too_young", age=reading.age, suits=profile.age))


def of_the_items(say: Wording, profile: Profile, items: Sequence[Explained], masks: Masks) -> Iterator[Shortfall]:
    rows = [one.ranked.row for one in items]
    wishes = [wish for wish in profile.wishes if masks.can_check(wish)]
    missed = [wish for wish in wishes if not is_must(wish) and not masks.meeting(wish)[rows].all()]
    if profile.sprawling:  # a long post's likings ask for nothing, and its loose words are matched as a description
        missed = [w for w in missed if w.stance is not Stance.LIKE and not (w.soft and w.fact == types.TOPIC)]
    if profile.recalling:  # what is remembered may be wrong, so it is enough that it points the way
        missed = [wish for wish in missed if not masks.meeting(wish)[rows].any()]
    partly = [wish for wish in missed if masks.meeting(wish)[rows].any()]
    topics = [w for w in missed if w.fact == types.TOPIC and w.firm and not profile.sprawling]
    for key, group in (
        ("scarce_topic", topics),
        ("gave_way", [wish for wish in missed if wish not in partly and wish not in topics]),
        ("partly_met", [wish for wish in partly if wish not in topics]),
        ("unchecked", [w for w in wishes if w.stance is Stance.REFUSE and not masks.checked(w)[rows].all()]),
    ):
        if group:
            names = say.wishes(group[:_MOST_NAMED]) + ", ..." * (len(group) > _MOST_NAMED)
            yield Shortfall(tuple(_label(say, wish) for wish in group), say(key, wishes=names))
    if unmatched := _unmatched(profile, items):
        key = "unmatched" if len(unmatched) <= LONGEST_QUOTE and not profile.recalling else "unmatched_long"
        yield Shortfall((one_line(unmatched),), say(key, name=quoted(unmatched)))
    if models := _unlike(profile, items, masks):
        yield Shortfall(tuple(f"like {label}" for label in models), say("nothing_alike", names=listed(models, " or ")))


def of_a_return(say: Wording, profile: Profile, rows: list[int], masks: Masks) -> Iterator[Shortfall]:
    """An item that the user goes back to may go against what they have ruled out since."""
    musts = (wish for wish in profile.wishes if is_must(wish) and masks.can_check(wish))
    if broken := [wish for wish in musts if not masks.meeting(wish)[rows].all()]:
        yield Shortfall(tuple(_label(say, wish) for wish in broken), say("goes_against", wishes=say.wishes(broken)))


def of_the_count(say: Wording, asked: int, sought: int, found: int) -> Iterator[Shortfall]:
    label = f"{asked} {say.words['items']}"
    if found < sought:
        yield Shortfall((label,), say("too_few", count=found, asked=asked))
    elif sought < asked:
        yield Shortfall((label,), say("too_many", count=MOST_ITEMS))


def nothing_fits(say: Wording, choice: Choice, profile: Profile, masks: Masks) -> Shortfall:
    obstacle = choice.obstacle
    if obstacle is None:
        return Shortfall((f"more {say.words['items']}",), say("none_at_all"))
    name = say.wish(obstacle)
    everything = say.wishes(wish for wish in profile.wishes if wish.firm and masks.can_check(wish)) or name
    years = masks.catalog.years[~np.isnan(masks.catalog.years)]
    if choice.older is not None:
        sentence = say("none_so_young", wishes=everything, age=choice.older)
    elif choice.exhausted:
        sentence = say("none_left", wishes=everything, obstacle=f'"{name}"')
    elif masks.meeting_all([obstacle]).any():
        sentence = say("none_found", wishes=everything, obstacle=f'"{name}"')
    elif obstacle.fact == types.YEAR and not obstacle.refused and len(years):
        sentence = say("none_years", name=name, first=int(years.min()), last=int(years.max()))
    else:
        sentence = say("none_alone", obstacle=f'"{name}"')
    return Shortfall((name,), sentence)


def _label(say: Wording, wish: Wish) -> str:
    return say.wish(wish) if wish.refused else wish.label


def _unlike(profile: Profile, items: Sequence[Explained], masks: Masks) -> list[str]:
    """The items whose like was asked for, where no liked item counts for any of the offered ones."""
    counting = {row for one in profile.utterances for row in one.liked}
    models = [one.row for one in profile.liked if one.stance is Stance.WANT and one.row in counting]
    counted = any(reason.kind == "item" for one in items for reason in one.reasons)
    return [] if counted else [masks.catalog.label(row) for row in models[-_MOST_NAMED:]]


def _unmatched(profile: Profile, items: Sequence[Explained]) -> str:
    """The parts of the description that none of the items has a word of. Of a long post, any match will do."""
    matches = [term for one in items for term in one.ranked.contributions if term.kind == "match" and term.value > 0]
    words = {word.lower() for term in matches for word in term.shared}
    if profile.sprawling and (words or (matches and not profile.recalling)):
        return ""
    parts = (part for statement in profile.statements for part in statement.loose_parts)
    return ", ".join(dict.fromkeys(part for part in parts if not any(word in part.lower() for word in words)))
