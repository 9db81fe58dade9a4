"""Folds the turns of a conversation into its state, one at a time."""

import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace

from catrec_component.catalog.masks import Masks
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.conversation import MAX_CHARACTERS, Command, Turn
from catrec_component.profile.comparisons import compared, person_at_hand, which_is_most
from catrec_component.profile.context import (
    command_of,
    for_the_child_asked_about,
    in_context,
    reading_of,
    with_listed_items,
)
from catrec_component.profile.likings import seen_in
from catrec_component.profile.moves import intent_of, move_of, says_what_is_wanted
from catrec_component.profile.profile import Opinion, Profile, tells_a_plot
from catrec_component.profile.questions import MOST_QUESTIONS, Questions
from catrec_component.profile.revise import Reviser
from catrec_component.profile.state import MOST_ITEMS, LastTurn, Offer, RowSet, State
from catrec_component.profile.wishes import as_wanted, category_wish, outlives_a_request
from catrec_component.result import Move
from catrec_component.types import Act, Reading, Stance, Utterance, Wish, changed

_MOST_PASSED, _MOST_DOUBTED = 20, 8
_STEPS = {"raise": 1, "lower": -1}
_FOLLOW_UPS = ("request", "feedback", "accept", "why", "ask")
_LEAVING = (Act.REQUEST, Act.RECALL, Act.FRESH, Act.SIMILAR, Act.BACK)
_ASIDES = (Move.OFF_TOPIC, Move.HELP, Move.HISTORY)
_SAID_ONCE = ("title", "person", "comparison")
_SHRUGS = (Move.RECOMMEND, Move.OFF_TOPIC, Move.CLARIFY, Move.ACCEPT)


class Fold:
    def __init__(self, masks: Masks, vocabulary: Vocabulary, questions: Questions) -> None:
        self._catalog = masks.catalog
        self._wording = vocabulary.wording
        self._questions = questions
        self._reviser = Reviser(masks, vocabulary.children)

    def after_user(self, state: State, turn: Turn, reading: Reading) -> State:
        """`reading` is that of the turn's text."""
        if turn.seen is not None:
            state = changed(state, profile=replace(state.profile, seen=seen_in(self._catalog, turn.seen)))
        if _is_only_about_the_history(turn):
            brought = None if turn.seen is None else len(set(turn.seen.ids))
            return changed(state, last=LastTurn(Move.HISTORY, confident=True, brought=brought))
        if len(turn.text) > MAX_CHARACTERS:
            return changed(state, last=LastTurn(Move.TOO_LONG))
        options = self._options(state, turn)
        command = command_of(turn, reading, state, options)
        declined = bool(state.proposal and not command and reading.does(Act.NO))
        if command:
            reading = reading_of(command, self._catalog, options)
        elif turn.items is not None:
            reading = with_listed_items(reading, turn.items, self._catalog)
        quiz = _quiz(state, reading, command, options)
        reading = self._resolved(reading, turn.text, state, in_quiz=quiz is not None)
        move = move_of(reading) if quiz is None else Move.QUIZ if len(quiz) < MOST_QUESTIONS else Move.RECOMMEND
        last = LastTurn(
            move,
            reading,
            confident=declined or (quiz is not None and state.quiz is not None) or _is_confident(state, reading, move),
            declined=declined,
            ends_a_quiz=state.quiz is not None and move is not Move.QUIZ,
        )
        if reading.does(Act.RESET) and not reading.dropped:
            state = _afresh(state)
        state = changed(state, last=last, proposal=None, choices=(), quiz=quiz if move is Move.QUIZ else None)
        if command and command.name in _STEPS and command.value in self._catalog.categories:
            profile = self._reviser.after_press(state.profile, command.value, _STEPS[command.name])
            lifted = _lifted(state.profile.wishes, profile.wishes, reading)
            return changed(state, profile=profile, last=changed(last, lifted=lifted, pressed=command.value))
        state = changed(state, mentioned=state.mentioned.plus(self._namesakes(reading, turn.text)))
        return self._after_message(state, reading)

    def _after_message(self, state: State, reading: Reading) -> State:
        references = reading.references
        opinions = tuple(Opinion(row, one.stance, one.whose) for one in references for row in state.rows_of(one))
        profile, is_new = self._reviser.after_message(state.profile, reading, opinions)
        last = changed(state.last, opinions=opinions, lifted=_lifted(state.profile.wishes, profile.wishes, reading))
        state = _next_request(state, reading) if is_new else state
        return changed(
            state,
            profile=profile,
            last=last,
            count=min(reading.count or state.count, MOST_ITEMS),
            mentioned=state.mentioned.plus(one.row for one in opinions),
            barred=state.barred.plus(one.row for one in opinions if one.stance is not Stance.NONE),
            passed=tuple(row for row in state.passed if not _is_for(row, opinions)),
            accepted=_accepted(state.accepted, last),
            asked_age=_asked_age(state.asked_age, last),
            doubted=(*state.doubted, *map(as_wanted, reading.doubts))[-_MOST_DOUBTED:],
        )

    def after_system(self, state: State, turn: Turn, titles: Sequence[tuple[int, int, int]] = ()) -> State:
        """`titles` are the row, start and end of each that the text names, for a turn that does not list its items.

        The bot's own turns, which have an `act`, say nothing on taste: it would only convince itself.
        """
        places = tuple(map(self._catalog.row_of, turn.items or ())) or tuple(row for row, _, _ in titles)
        rows = tuple(dict.fromkeys(row for row in places if row is not None))
        profile, goes_back = state.profile, bool(turn.act and state.last.returns_to)
        if places and turn.act in (None, Move.RECOMMEND) and not goes_back:
            offer = Offer(places, profile, state.passed, state.request, state.last_offer)
            passed = (*state.passed, *rows)[-_MOST_PASSED:] if turn.act else state.passed
            state = changed(state, last_offer=offer, offered=state.offered.plus(rows), passed=passed)
        if turn.act is None:
            spans = tuple((start, end) for _, start, end in titles)
            profile = self._reviser.after_offer(
                profile, Utterance("system", turn.text[:MAX_CHARACTERS], rows, (), spans)
            )
        elif any(one.kind in _SAID_ONCE for one in profile.unknown):
            profile = replace(profile, unknown=tuple(one for one in profile.unknown if one.kind not in _SAID_ONCE))
        return changed(
            state,
            profile=profile,
            mentioned=state.mentioned.plus(rows),
            barred=state.barred.plus(rows),
            focus=rows if places else state.focus,
            on_offer=turn.act != Move.ACCEPT and (bool(rows) or (state.on_offer and turn.act in _ASIDES)),
            proposal=turn.command,
            choices=turn.choices,
            quiz=state.quiz if turn.act == Move.QUIZ else None,
        )

    def _namesakes(self, reading: Reading, text: str) -> list[int]:
        """Whoever has seen "The Thing", and gives no year, may mean any item of that name."""
        titles = self._catalog.columns["title"]
        seen = (titles[one.row] for one in reading.references if one.row is not None and one.stance is Stance.SEEN)
        shared = {title: rows for title in seen if (rows := self._catalog.namesakes.get(title))}
        undated = (one for one in shared if re.search(rf"{re.escape(one)}(?!\W*\d{{4}})", text, re.IGNORECASE))
        return [row for title in undated for row in shared[title]]

    def _options(self, state: State, turn: Turn) -> Mapping[str, Wish]:
        """The wishes that an answer to one of the bot's questions can name, by their keys."""
        if not state.choices and not (turn.command and turn.command.name in ("want", "refuse", "skip")):
            return {}
        return ChainMap({wish.key: wish for wish in state.doubted}, self._questions.options)

    def _resolved(self, reading: Reading, text: str, state: State, in_quiz: bool) -> Reading:
        """The reading with nothing left in it that depends on what came before, but its references."""
        if in_quiz and state.quiz is not None:
            named = tuple(one for one in reading.references if one.row is not None)
            return changed(reading, acts=(Act.REFINE,), references=named, dropped=(), count=None)
        if question := which_is_most(reading, text, state.focus, self._catalog):
            return question
        reading = for_the_child_asked_about(in_context(reading, text, state), state)
        if any(one.than for wish in reading.wishes for one in wish.conditions):
            meant = [
                row for one in reading.references if one.row is not None or one.place for row in state.rows_of(one)
            ]
            person = person_at_hand(state, self._catalog, self._wording)
            reading = compared(reading, meant or state.focus, person, self._catalog, self._wording)
        if reading.does(Act.FRESH) and not says_what_is_wanted(reading) and state.focus:
            away = (category_wish(name, Stance.LESS) for name in self._catalog[state.focus[0]].categories)
            return changed(reading, wishes=tuple(away))
        return reading


def _is_only_about_the_history(turn: Turn) -> bool:
    return turn.command.name == "history" if turn.command else turn.seen is not None and not turn.text


def _quiz(
    state: State, reading: Reading, command: Command | None, options: Mapping[str, Wish]
) -> frozenset[str] | None:
    """The facts that the quiz has dealt with after this turn, or None where none is running. Any request leaves it."""
    if state.quiz is None or not state.choices:
        knows_enough = reading.count not in (None, 1) or reading.description or reading.does(Act.RECALL)
        named = any(one.stance in (Stance.WANT, Stance.LIKE) for one in reading.references)
        return frozenset() if reading.does(Act.CHOOSE) and not knows_enough and not named else None
    if command:
        answered = command.name in ("want", "refuse", "skip") and command.value in options
        return (
            state.quiz | {options[command.value].fact} if answered else state.quiz if command.name == "quiz" else None
        )
    offered = [options[choice.value] for choice in state.choices if choice.value in options]
    answers = any(wish.options == one.options for wish in reading.wishes for one in offered)
    if answers or (move_of(reading) in _SHRUGS and not reading.does(Act.OFF_TOPIC, *_LEAVING)):
        return state.quiz | {wish.fact for wish in offered}
    return None


def _is_confident(state: State, reading: Reading, move: Move) -> bool:
    """Whether the message asks for a recommendation, or follows up on something that the bot has said."""
    if reading.addressed:
        return True
    if not reading.may_follow_up or (state.profile.is_blank and not state.mentioned and not state.choices):
        return False
    asked_about = [one.row for one in reading.references] if move is Move.INFORM else []
    if asked_about and all(row is not None and row not in state.mentioned for row in asked_about):
        return False  # a question about an item that has not come up follows up on nothing
    return move in (Move.PROFILE, Move.RESET) or intent_of(reading) in _FOLLOW_UPS


def _afresh(state: State) -> State:
    """The watch history and the accepted items stay, and so do the reasons for the cards that are still on screen."""
    request = state.request + 1
    blank = State(Profile(seen=state.profile.seen), request=request, first_request=request)
    return changed(blank, last_offer=state.last_offer, offered=state.offered, accepted=state.accepted)


def _accepted(before: tuple[int, ...], last: LastTurn) -> tuple[int, ...]:
    taken = last.rows if last.move is Move.ACCEPT else ()
    gone = {*taken, *last.judged(Stance.REFUSE)}
    return (*(row for row in before if row not in gone), *taken) if gone else before


def _asked_age(before: int | None, last: LastTurn) -> int | None:
    """It holds through further questions, until the user takes the item or asks for another."""
    if last.reading.age is not None:
        return last.reading.age if last.reading.does(Act.ASK_SUITABLE) else None
    return None if last.move in (Move.ACCEPT, Move.RECOMMEND) else before


def _next_request(state: State, reading: Reading) -> State:
    """A half-remembered item may be any at all. A request by plot wants none that was offered or disliked."""
    recalls = reading.does(Act.RECALL)
    return changed(
        state,
        request=state.request + 1,
        count=1,
        passed=(),
        looking_up=recalls or tells_a_plot(reading.description),
        barred=RowSet() if recalls else state.offered.plus(state.profile.disliked),
    )


def _is_for(row: int, opinions: Sequence[Opinion]) -> bool:
    return any(one.row == row and one.stance in (Stance.WANT, Stance.LIKE, Stance.PICK) for one in opinions)


def _lifted(before: Sequence[Wish], after: Sequence[Wish], reading: Reading) -> tuple[Wish, ...]:
    """The wishes that the message let go, and any refusal or child that is gone for whatever reason."""
    if before is after:
        return ()
    lets_go = any(wish.stance in (Stance.ALLOW, Stance.DROP) for wish in reading.wishes)
    lets_go = lets_go or bool(reading.dropped) or reading.does(Act.UNDO)
    kept = {wish.key for wish in after}
    return tuple(wish for wish in before if wish.key not in kept and (lets_go or outlives_a_request(wish)))
