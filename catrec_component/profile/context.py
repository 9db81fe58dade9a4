"""Understands a turn in its context: a button, a bare "yes", "the second one", "something newer"."""

import math
from dataclasses import replace

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.conversation import Command
from catrec_component.profile.profile import Profile
from catrec_component.read.reading import Opinion, Reading, Reference
from catrec_component.read.wishes import Condition, Stance, Wish, category_wish, length_range, year_range
from catrec_component.result import Move

_STANCES: dict[str, Stance] = {"raise": "more", "lower": "less", "block": "refuse", "unblock": "allow"}
_OPINIONS: dict[str, tuple[str, Opinion]] = {
    "seen": ("seen", "seen"), "dislike": ("dislike", "disliked"), "like": ("similar", "similar"),
    "accept": ("accept", "asked"), "why": ("why", "asked"),
}  # fmt: skip
_MOVES: dict[str, Move] = {"request": "recommend", "feedback": "recommend", "why": "explain", "ask": "inform"}


def reading_of(command: Command, catalog: Catalog) -> Reading:
    """What a button says. One that names something unknown says no more than "another"."""
    name, value = command.name, command.value
    if name in _OPINIONS:
        act, opinion = _OPINIONS[name]
        row = catalog.row_of(value)
        references = (Reference(opinion, row),) if row is not None or not value else ()
        return Reading((act,), references=references, count=1, addressed=True)
    if name in _STANCES and value in catalog.categories:
        return Reading(("request",), (category_wish(value, _STANCES[name]),), link="add", addressed=True)
    if name == "drop":
        return Reading(("request",), dropped=(value,), addressed=True)
    return Reading(("reset" if name == "reset" else "another",), addressed=True)


def in_context(reading: Reading, profile: Profile, catalog: Catalog) -> Reading:
    if set(reading.acts) <= {"yes", "filler", "thanks"} and reading.does("yes"):
        if profile.proposal:
            return reading_of(profile.proposal, catalog)
        if profile.on_offer and not reading.does("thanks"):
            return replace(reading, acts=("accept",), references=(Reference("asked"),))
    if reading.does("no") and set(reading.acts) <= {"no", "filler", "thanks"} and not profile.on_offer:
        return replace(reading, acts=("keep" if profile.proposal else "filler",))
    if reading.does("which") and reading.intent == "ask" and not reading.facts:
        return _follow_up(reading, profile)
    if any(condition.than for wish in reading.wishes for condition in wish.conditions):
        named = [reference.row for reference in reading.references if reference.row is not None]
        placed = [row for one in reading.references if one.place is not None for row in profile.rows_of(one)]
        items = [catalog[row] for row in named or placed or profile.focus]
        wishes = (_compared(wish, items) for wish in reading.wishes)
        return replace(reading, wishes=tuple(wish for wish in wishes if all(one.name for one in wish.conditions)))
    return reading


def move_of(reading: Reading) -> Move:
    intent = reading.intent
    only_answers = set(reading.acts) <= {"yes", "no", "unseen", "filler"}
    if intent == "feedback" and only_answers and (reading.does("unseen") or not reading.does("no")):
        return "off_topic"
    return _MOVES.get(intent, intent)  # type: ignore[arg-type]


def _follow_up(reading: Reading, profile: Profile) -> Reading:
    """A bare "and the second one?" repeats the last question; a bare title, not offered, asks for its like."""
    last = profile.heard
    repeats = last.move in ("inform", "explain")
    unoffered = any(one.row is not None and not profile.offer_of(one.row) for one in reading.references)
    if unoffered and not repeats and not reading.link:
        return replace(reading, acts=("request",))
    said = [opinion for _, opinion in last.opinions]
    if unoffered and not repeats and said:  # "I loved Alien", then "and Jaws": the same goes for it
        references = tuple(replace(reference, opinion=said[-1]) for reference in reading.references)
        return replace(reading, acts=("request",), references=references)
    return Reading(
        last.reading.acts if repeats else ("ask_about",),
        references=tuple(replace(reference, opinion="asked") for reference in reading.references),
        asked=last.reading.asked if repeats else (),
    )


def _compared(wish: Wish, items: list[Item]) -> Wish:
    return replace(wish, options=tuple(tuple(_against(one, items) for one in option) for option in wish.options))


def _against(condition: Condition, items: list[Item]) -> Condition:
    """Makes "newer" or "shorter" a range beyond the items, and "the same director" a name."""
    if not condition.than or not items:
        return condition
    if condition.kind == "person":
        names = getattr(items[0], condition.role) or items[0].everyone
        return Condition("person", names[0], role=condition.role) if names else condition
    values = [value for item in items if (value := item.year if condition.kind == "years" else item.minutes)]
    span = year_range if condition.kind == "years" else length_range
    if not values:
        return condition
    return span(max(values) + 1, math.inf, 1) if condition.than > 0 else span(-math.inf, min(values) - 1, -1)
