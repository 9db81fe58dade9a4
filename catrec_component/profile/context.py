"""Understands a turn in its context: a button, a bare "yes", "2" after a question, "and the second one?"."""

import re
from collections.abc import Mapping
from dataclasses import replace

from catrec_component.catalog.item_table import Catalog
from catrec_component.conversation import Command, Turn
from catrec_component.profile.moves import asks, intent_of, move_of, says_what_is_wanted
from catrec_component.profile.state import State
from catrec_component.profile.wishes import age_wish, as_refusal, category_wish, is_subject, overlap
from catrec_component.result import Move
from catrec_component.types import GROWN_UP, PREVIOUS, Act, Reading, Reference, Stance, Wish, only

_ON_ITEMS = {
    "seen": (Act.SEEN, Stance.SEEN), "dislike": (Act.REJECT, Stance.REFUSE), "like": (Act.SIMILAR, Stance.WANT),
    "accept": (Act.ACCEPT, Stance.PICK), "why": (Act.WHY, Stance.ASK),
}  # fmt: skip
_PLAIN = {"reset": Act.RESET, "quiz": Act.CHOOSE, "pick": Act.REQUEST, "raise": Act.REFINE, "lower": Act.REFINE}
_NUMBERS = ("one", "two", "three", "four", "five", "six")
_NUMBER = re.compile(rf"\W*(?:number|option|no\.?)?\W*([1-9]|{'|'.join(_NUMBERS)})(?:\W+please)?\W*", re.IGNORECASE)
_CORRECTS = re.compile(r"\bi meant?\b", re.IGNORECASE)  # what follows takes the place of what was understood
_BARE = {Act.FILLER, Act.THANKS}
_ASKS_WHETHER = re.compile(r"\b(?:is|isnt|was|are|were|does|do|did|has|it|that|this)\b", re.IGNORECASE)
_BEFORE = Reference(Stance.PICK, place=PREVIOUS)


def command_of(turn: Turn, reading: Reading, state: State, options: Mapping[str, Wish]) -> Command | None:
    """The button that the turn presses, or that its words stand for. `options` are the answers by their keys."""
    if turn.command:
        return turn.command
    acts, choices = set(reading.acts) - _BARE, state.choices
    if choices and (place := _place(turn.text, reading, state)) and -len(choices) <= place <= len(choices):
        return choices[place - (place > 0)]
    typed = turn.text.strip(" .!?").casefold()
    for choice in choices:
        if choice.name == "want" and choice.value in options and options[choice.value].label.casefold() == typed:
            return choice
    if state.proposal and not says_what_is_wanted(reading):
        if acts and acts <= {Act.YES, Act.ACCEPT} and (Act.YES in acts or not state.on_offer):
            return state.proposal
        if state.proposal.name == "want" and acts and acts <= {Act.NO, Act.REJECT}:
            return Command("refuse", state.proposal.value)
    return None


def _place(text: str, reading: Reading, state: State) -> int | None:
    """Which numbered answer the message gives. Beside an item, "the first one" means the item."""
    if number := _NUMBER.fullmatch(text):
        return int(number[1]) if number[1].isdigit() else _NUMBERS.index(number[1].lower()) + 1
    is_question = asks(reading) and not reading.does(Act.WHICH)
    places = [one.place for one in reading.references if one.place and not is_question]
    return places[0] if len(places) == 1 and not (state.on_offer and places[0] in (1, -1)) else None


def reading_of(command: Command, catalog: Catalog, options: Mapping[str, Wish]) -> Reading:
    """What a button says. One that names something unknown says no more than "another"."""
    name, value = command.name, command.value
    if name in _ON_ITEMS:
        act, stance = _ON_ITEMS[name]
        row = catalog.row_of(value)
        references = (Reference(stance, row),) if row is not None or not value else ()
        return Reading((act,), references=references, count=1, addressed=True)
    if name in ("block", "unblock") and value in catalog.categories:
        wish = category_wish(value, Stance.REFUSE)
        wishes, dropped = ((wish,), ()) if name == "block" else ((), (wish.key,))
        return Reading((Act.REFINE,), wishes, dropped=dropped, addressed=True)
    if name in ("want", "refuse") and value in options:
        wish = options[value] if name == "want" else as_refusal(options[value])
        return Reading((Act.REFINE,), (wish,), addressed=True)
    if name == "drop":
        return Reading((Act.REFINE,), dropped=(value,), addressed=True)
    if name == "older" and value in map(str, range(GROWN_UP)):
        younger = tuple(age_wish(age).key for age in range(int(value)))
        return Reading((Act.REFINE,), dropped=younger, age=int(value), addressed=True)
    return Reading((_PLAIN.get(name, Act.ANOTHER),), addressed=True)


def with_listed_items(reading: Reading, ids: tuple[str, ...], catalog: Catalog) -> Reading:
    """Where a turn lists its items, the text only says what the user makes of them."""
    rows = [row for row in map(catalog.row_of, ids) if row is not None]
    title = catalog.columns["title"]
    said = {title[one.row]: one for one in reading.references if one.row is not None}
    listed = (replace(said.get(title[row], Reference(Stance.NONE)), row=row) for row in rows)
    unknown = tuple(one for one in reading.unknown if not rows or one.kind != "title")
    return replace(
        reading, references=(*(one for one in reading.references if one.row is None), *listed), unknown=unknown
    )


def in_context(reading: Reading, text: str, state: State) -> Reading:
    """A doubt about something that the user has already been clear on is none."""
    doubts = tuple(one for one in reading.doubts if not any(overlap(one, wish) for wish in state.profile.wishes))
    if doubts != reading.doubts:
        reading = replace(reading, acts=(*reading.acts, Act.REFINE), doubts=doubts)
    if reading.does(Act.REFINE) and _CORRECTS.search(text):
        return replace(reading, acts=(*reading.acts, Act.SWAP))
    acts = set(reading.acts) - _BARE
    bare = not says_what_is_wanted(reading) and not reading.doubts and reading.age is None
    if bare and acts == {Act.YES} and state.on_offer and not reading.does(Act.THANKS):
        return replace(reading, acts=(Act.ACCEPT,), references=(Reference(Stance.PICK),))
    if bare and acts == {Act.NO} and not state.on_offer:
        return replace(reading, acts=(Act.THANKS if reading.does(Act.THANKS) and not state.proposal else Act.FILLER,))
    if not state.focus and reading.does(Act.REQUEST):  # there is no "it" yet that a question beside it could be about
        return replace(reading, references=tuple(one for one in reading.references if one.row is not None))
    if reading.does(Act.BACK) and not asks(reading):
        return replace(reading, references=tuple(_earlier(one, state) for one in reading.references))
    if reading.asked and all(one.sort for one in reading.asked) and not _ASKS_WHETHER.search(text):  # "the newest?"
        return Reading(
            (Act.REFINE,), tuple(Wish(only(one)) for one in reading.asked), may_follow_up=reading.may_follow_up
        )
    if acts == {Act.WHICH} and intent_of(reading) == "ask" and not reading.asked_facts and not reading.asked:
        return _follow_up(reading, state)
    return reading


def for_the_child_asked_about(reading: Reading, state: State) -> Reading:
    """Whoever asks whether an item suits a child, and then wants another, wants it for that child, unless they
    ask outright for some other kind of thing."""
    if state.asked_age is None or state.asked_age >= (state.profile.age or GROWN_UP) or reading.age is not None:
        return reading
    names_a_kind = reading.does(Act.REQUEST) and any(is_subject(one) and not one.refused for one in reading.wishes)
    if names_a_kind or reading.does(Act.FRESH, Act.RECALL, Act.RESET) or move_of(reading) is not Move.RECOMMEND:
        return reading
    return replace(reading, age=state.asked_age)


def _earlier(reference: Reference, state: State) -> Reference:
    """To go back to "it" or to "the last one" is to go to the offer before, as this one is already at hand."""
    latest = next(state.offers(), None)
    reference = replace(reference, stance=Stance.PICK) if reference.stance is Stance.ASK else reference
    at_hand = latest is not None and latest.rows == state.rows_of(reference) == state.focus
    if at_hand and reference.row is None and reference.place in (None, -1) and state.rows_of(_BEFORE):
        return replace(reference, place=PREVIOUS)
    return reference


def _follow_up(reading: Reading, state: State) -> Reading:
    """A bare "and the second one?" repeats the last question. A bare title that was not offered is a liked one,
    or gets the verdict that the title before it got."""
    last = state.last
    repeats = last.move in (Move.INFORM, Move.EXPLAIN)
    if not repeats and any(one.row is not None and one.row not in state.offered for one in reading.references):
        stance = last.opinions[-1].stance if last.opinions else Stance.WANT
        references = tuple(replace(one, stance=stance) for one in reading.references)
        return replace(reading, acts=(Act.REFINE,), references=references)
    references = tuple(replace(one, stance=Stance.ASK) for one in reading.references)
    if not repeats:
        return replace(reading, acts=(Act.ASK_ABOUT,), references=references, asked_facts=("about",))
    return replace(last.reading, references=references, unknown=reading.unknown)
