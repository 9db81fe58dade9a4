"""The fold on readings that are written out here, so that these tests do not depend on the reader."""

import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from catrec_component import Turn, types
from catrec_component.catalog.conditions import between, having
from catrec_component.catalog.facts import STANDARD, Fact, FactType
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.masks import Masks
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.conversation import Command
from catrec_component.profile.choice import Chooser
from catrec_component.profile.fold import Fold
from catrec_component.profile.questions import Questions
from catrec_component.profile.state import State
from catrec_component.profile.wishes import category_wish
from catrec_component.result import Move
from catrec_component.types import Act, Condition, Reading, Reference, Stance, Wish, only

KINDS = ("Puzzle", "Racing", "Story", "Junior")
PRICE = Fact(types.PRICE, FactType.NUMBER, "$")
CATALOG = Catalog.of(
    (
        Item(
            str(row),
            f"Game {row}",
            (KINDS[row % 4],),
            {"price": 5 + row / 2, "creators": (f"Maker {row % 3}",), "keywords": (f"theme{row}",)}
            | ({"age": 3 * (row % 6)} if row % 5 else {}),
        )
        for row in range(60)
    ),
    [PRICE],
)
MASKS = Masks(CATALOG, Topics(CATALOG))
VOCABULARY = Vocabulary(children=["Junior"])
QUESTIONS = Questions(CATALOG, {})
FOLD, CHOOSER = Fold(MASKS, VOCABULARY, QUESTIONS), Chooser(MASKS, VOCABULARY)


def said(act, *wishes, **more):
    return Reading((act,), wishes, **more)


def want(name):
    return category_wish(name, Stance.WANT)


def refuse(name):
    return category_wish(name, Stance.REFUSE)


def offer(*rows):
    return Turn("system", items=tuple(map(str, rows)), act="recommend")


def folded(*steps, state=None):
    """A step is a reading, a button, a turn of the bot's, or words that mean nothing to the reader."""
    state = state or State()
    for step in steps:
        if isinstance(step, Turn):
            state = FOLD.after_system(state, step)
        elif isinstance(step, Reading):
            state = FOLD.after_user(state, Turn("user", "..."), step)
        else:
            turn = Turn("user", step) if isinstance(step, str) else Turn("user", command=step)
            state = FOLD.after_user(state, turn, Reading((Act.FILLER,)))
    return state


def chips(state):
    return {"no " * chip.refused + chip.label for chip in state.profile.chips}


def allowed(state, count=1):
    return [CATALOG[row] for row in np.flatnonzero(CHOOSER.choose(state, count).allowed).tolist()]


CHILD = said(Act.REQUEST, age=6)


@pytest.mark.parametrize(
    "then",
    [
        said(Act.REQUEST, want("Racing")),
        said(Act.FRESH),
        said(Act.REFINE, dropped=("all",)),
        said(Act.RECALL, description="a kart that flies"),
        said(Act.ASK_SUITABLE, age=15, asked_facts=("suitable",)),
        said(Act.TASTE, age=12),
        said(Act.REQUEST, age=7),
    ],
)
def test_a_child_holds_whatever_else_is_asked(then):
    items = allowed(folded(CHILD, then))
    assert items
    assert all(item.facts.get("age", 99) <= 6 for item in items)


def test_a_child_goes_by_the_users_word_or_by_the_chip():
    state = folded(CHILD)
    (chip,) = state.profile.chips
    assert chips(folded(Command("drop", chip.key), state=state)) == set()
    assert chips(folded(said(Act.TASTE, age=types.GROWN_UP), state=state)) == set()
    assert folded(said(Act.REFINE, age=10), state=state).profile.age == 10


def test_a_young_child_gets_what_is_made_for_children():
    assert {item.categories for item in allowed(folded(CHILD))} == {("Junior",)}


def test_the_childrens_category_implies_a_child_for_that_request_only():
    state = folded(said(Act.REQUEST, want("Junior")))
    assert all(item.facts.get("age", 99) <= 10 for item in allowed(state))
    assert chips(folded(said(Act.REQUEST, want("Racing")), state=state)) == {"Racing"}


def test_an_age_in_a_question_is_only_the_questions():
    assert folded(said(Act.ASK_SUITABLE, age=4, asked_facts=("suitable",))).profile.age is None


def test_any_number_of_refusals_hold():
    topics = [Condition(types.TOPIC, f"theme{row}", (f"theme{row}",)) for row in range(58)]
    state = folded(*(said(Act.WISH, Wish(only(topic), Stance.REFUSE)) for topic in topics), said(Act.FRESH))
    assert [item.id for item in allowed(state)] == ["58", "59"]


def test_cheaper_is_measured_against_the_item_at_hand():
    cheaper = said(Act.REFINE, Wish(only(Condition(types.PRICE, "cheaper", than=-1))))
    state = folded(said(Act.REQUEST, want("Puzzle")), offer(12), cheaper)
    assert chips(state) == {"Puzzle", "under $11"}
    assert [item.id for item in allowed(state)] == ["0", "4", "8"]


@pytest.mark.parametrize(("than", "makers"), [(1, {"Maker 1"}), (-1, {"Maker 0", "Maker 2"})])
def test_the_same_maker_or_another(than, makers):
    first = said(Act.REQUEST, Wish(only(having(types.PERSON, "Maker 1"))))
    state = folded(first, offer(4), said(Act.REFINE, Wish(only(Condition(types.CREATORS, "maker", than=than)))))
    assert {item.creators[0] for item in allowed(state)} == makers


def test_a_comparison_with_nothing_is_reported():
    state = folded(said(Act.WISH, Wish(only(Condition(types.CREATORS, "the same maker", than=1)))))
    assert [one.text for one in state.profile.unknown] == ["the same maker"]


def test_a_correction_undoes_all_that_followed_from_the_misreading():
    cheap = Wish(only(between(PRICE, high=20)))
    misread = said(Act.REQUEST, want("Racing"), text="racing wears me out")
    state = folded(
        said(Act.REQUEST, want("Puzzle"), cheap, text="a puzzle"), misread, said(Act.REFINE, refuse("Racing"))
    )
    assert chips(state) == {"Puzzle", "up to $20", "no Racing"}
    assert [one.text for one in state.profile.utterances] == ["a puzzle"]


def test_to_ask_for_a_thing_lifts_a_refusal_that_was_held_as_its_opposite():
    not_dear = Wish(only(between(PRICE, high=10)), lasting=True)
    state = folded(said(Act.WISH, not_dear), said(Act.REQUEST, want("Story")))
    assert chips(state) == {"up to $10", "Story"}
    assert chips(folded(said(Act.REFINE, Wish(only(between(PRICE, low=30)))), state=state)) == {"Story", "at least $30"}


@pytest.mark.parametrize(("answer", "expected"), [("1", "Racing"), ("2", "no Racing"), (said(Act.NO), "no Racing")])
def test_a_doubt_is_left_out_until_the_answer_settles_it(answer, expected):
    doubt = want("Racing")
    state = folded(said(Act.TASTE, doubts=(doubt,)))
    assert state.last.move is Move.CLARIFY
    assert not any("Racing" in item.categories for item in allowed(state))
    choices = Command("want", doubt.key), Command("refuse", doubt.key)
    state = folded(Turn("system", act="clarify", command=choices[0], choices=choices), answer, state=state)
    assert (chips(state), state.profile.doubts) == ({expected}, ())


def test_in_a_long_post_the_weakest_wishes_give_way_and_refusals_never():
    wishes = (
        want("Puzzle"),
        Wish(only(between(PRICE, low=500))),
        Wish(only(having(types.PERSON, "Maker 0")), Stance.REFUSE),
    )
    assert not allowed(folded(said(Act.REQUEST, *wishes, text="short")))
    items = allowed(folded(said(Act.REQUEST, *wishes, text="long " * 100)), 5)
    assert {item.categories for item in items} == {("Puzzle",)}
    assert {item.creators[0] for item in items} == {"Maker 1", "Maker 2"}


def test_a_lookup_may_name_what_has_come_up_but_not_twice():
    state = folded(said(Act.REQUEST, want("Story")), offer(2), said(Act.RECALL, description="a fox in a maze"))
    assert chips(state) == set()
    assert CATALOG[2] in allowed(state)
    assert CATALOG[2] not in allowed(folded(offer(2), said(Act.NO), state=state))


@pytest.mark.parametrize(
    ("offers", "place", "row"),
    [
        ([(1, 2, 3)], 2, 2), ([(1, 2, 3)], -1, 3), ([(1, 2, 3), (4,)], 2, 2), ([(1,), (2,), (3,)], 1, 1),
        ([(1,), (2,), (3,)], None, 2), ([(1,), (2,), (3,)], -1, 2), ([(1, 2), (3, 4)], 1, 3),
    ],
)  # fmt: skip
def test_going_back_means_what_the_user_sees(offers, place, row):
    back = said(Act.BACK, references=(Reference(Stance.PICK, place=place),))
    state = folded(*(offer(*rows) for rows in offers), back)
    assert state.last.returns_to == (row,)
    assert not state.profile.liked
    assert folded(offer(row), state=state).last_offer is state.last_offer


def test_the_question_is_the_one_that_splits_the_candidates():
    assert QUESTIONS.best(np.arange(60), ()).fact == types.CATEGORIES
    by_price = QUESTIONS.best(np.arange(0, 60, 4), ())
    assert by_price.fact == types.PRICE
    assert all(3 <= MASKS.meeting(answer)[::4].sum() <= 7 for answer in by_price.answers)
    assert QUESTIONS.best(np.arange(0, 60, 4), [types.PRICE]) is None


def preferences(state):
    return state.profile.taste(np.full(4, 0.3, np.float32), CATALOG.categories).preferences


@given(st.lists(st.sampled_from(["raise", "lower"]), max_size=12))
def test_steps_undo_each_other_and_change_no_wish(presses):
    start = folded(said(Act.REQUEST, want("Puzzle")))
    state = folded(*(Command(name, "Puzzle") for name in presses), state=start)
    assert (chips(state), len(allowed(state))) == ({"Puzzle"}, 15)
    assert preferences(state)["Puzzle"] > 0
    undone = folded(*(Command("raise" if name == "lower" else "lower", "Puzzle") for name in presses), state=state)
    assert preferences(undone) == preferences(start)


def test_a_step_down_does_not_unblock():
    assert folded(Command("block", "Story"), Command("lower", "Story")).profile.blocked == ("Story",)


@pytest.mark.parametrize(
    "command",
    [
        Command("block", "Racing"), Command("unblock", "Story"), Command("like", "3"), Command("dislike", "3"),
        Command("drop", want("Puzzle").key), Command("want", want("Junior").key), Command("refuse", want("Junior").key),
    ],
)  # fmt: skip
def test_a_second_press_changes_nothing(command):
    once = folded(said(Act.REQUEST, want("Puzzle"), refuse("Story")), offer(0), command)
    assert folded(offer(4), command, state=once).profile.says_the_same(once.profile)


def test_the_keys_of_stored_buttons_stay():
    nineties = Wish(only(between(STANDARD[types.YEAR], 1990, 1999)))
    assert (want("Comedy").key, refuse("Horror").key, nineties.key) == (
        "category-17ef53ff",
        "category-825a826d",
        "years-1f32142b",
    )


def test_a_late_turn_does_no_more_work_than_an_early_one():
    def calls_at(turns):
        state, calls = State(), []
        for number in range(turns):
            liked = said(Act.TASTE, references=(Reference(Stance.LIKE, number % 60),), text=f"message {number}")
            state = folded(liked, offer(number % 60), state=state)
        sys.setprofile(lambda *_: calls.append(1))
        try:
            folded(replace(liked, text="the last"), offer(0), state=state)
        finally:
            sys.setprofile(None)
        return len(calls)

    assert calls_at(2000) <= 1.5 * calls_at(100)


@pytest.mark.parametrize(("rows", "kinds"), [((0, 4), {"Puzzle"}), ((0, 5), {"Puzzle", "Racing", "Story"})])
def test_a_subject_filters_until_a_chat_with_another_recommender_has_left_it(rows, kinds):
    theirs = (Turn("system", "try this", (str(row),)) for row in rows)
    state = folded(said(Act.REQUEST, want("Puzzle"), refuse("Junior")), *theirs, said(Act.NO))
    assert {item.categories[0] for item in allowed(state)} == kinds
