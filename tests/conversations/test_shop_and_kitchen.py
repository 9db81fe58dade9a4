"""Facts, questions and allergies on catalogues that are not of films."""

import re

import pytest

from catrec_component import Turn
from catrec_component.conversation import Command


@pytest.fixture
def chat(shop, chat_with):
    return chat_with(shop)


def facts(answer, name):
    return [entry.item.facts[name] for entry in answer.result.items]


def test_an_offer_shows_the_price(chat):
    answer = chat.say("show me some shoes")
    (item,) = answer.result.to_dict()["items"]
    assert re.search(rf"\${item['facts']['price']:g}", answer.text)
    assert item["facts"]["colour"]


def test_cheaper_and_the_cheapest(chat, shop):
    (dearest,) = facts(chat.say("the most expensive bags"), "price")
    prices = sorted(item.facts["price"] for item in shop.catalog if "Bags" in item.categories)
    assert dearest == prices[-1]
    assert facts(chat.say("something cheaper"), "price") < [dearest]
    assert facts(chat.say("start over", "show me the three cheapest bags"), "price") == prices[:3]


def test_any_fact_can_be_wished_for_refused_and_dropped(chat):
    answer = chat.say("show me two tops under $60, nothing red")
    assert max(facts(answer, "price")) <= 60
    assert ("Red",) not in facts(answer, "colour")
    assert [chip["refused"] for chip in answer.result.to_dict()["wishes"]].count(True) == 1
    chat.say("the price doesn't matter")
    assert chat.wishes == {"Tops", "no colour Red"}


def test_any_fact_can_be_asked_about(chat):
    item = chat.say("show me some shoes").result.items[0].item
    assert item.facts["colour"][0] in chat.say("what colour is it?").text
    assert chat.say("is it in stock?").text.startswith("Yes" if item.facts["in stock"] else "Not")


def test_a_catalogue_without_ages_says_so_each_time(chat):
    for message in ("shoes for my 5 year old", "another"):
        answer = chat.say(message)
        assert answer.result.unmet == ("suitable for age 5",)
        assert "no data on ages" in answer.text


def test_a_quiz_by_number_and_by_button(chat):
    first = chat.say("help me choose")
    assert first.result is None
    assert f"(2) {first.buttons[1].title}" in first.text
    answers = [first, chat.say("2")]
    while answers[-1].result is None:
        answers.append(chat.say(answers[-1].buttons[0].command))
    assert 2 < len(answers) <= 4
    assert answers[-1].result.act == "recommend"
    assert len(chat.wishes) == len(answers) - 1
    assert first.buttons[1].title.lower() in {label.lower() for label in chat.wishes}


@pytest.mark.parametrize("leaving", [Command("pick"), "just recommend something"])
def test_a_quiz_can_be_left(chat, leaving):
    answer = chat.say(Command("quiz"), leaving)
    assert answer.result.act == "recommend"
    assert not answer.turn.choices


def test_a_skipped_question_is_not_asked_again(chat):
    first = chat.say(Command("quiz"))
    second = chat.say(first.turn.choices[-1])
    assert not set(first.turn.choices) & set(second.turn.choices)
    assert not chat.wishes


def test_a_stored_question_can_still_be_answered(chat):
    asked = chat.say(Command("quiz"))
    stored = [Turn.from_dict(turn.to_dict()) for turn in chat.turns]
    assert [chip.key for chip in chat.recommender.plan([*stored, "1"]).taste.wishes] == [asked.buttons[0].command.value]


def test_an_allergy_holds_and_every_offer_says_what_was_checked(recipes, chat_with):
    chat = chat_with(recipes)
    for message in ("I'm allergic to nuts. Ten desserts please", "now give me ten salads"):
        answer = chat.say(message)
        assert answer.result.items
        assert not any(re.search("walnut|almond|peanut|pecan", str(entry.item)) for entry in answer.result.items)
        assert "I looked for nuts in the title" in answer.text
        assert "safe" not in answer.text


def test_a_question_on_an_allergen_gets_no_plain_yes(recipes, chat_with):
    text = chat_with(recipes).say("are there nuts in the Chocolate Brownies?").text
    assert "mentions nuts" in text
    assert "Yes" not in text


@pytest.mark.parametrize(
    ("message", "confident"),
    [("which coat is best for rain", True), ("I want to buy a new rucksack", True), ("my boots never arrived", False)],
)
def test_a_shop_claims_any_plain_request_though_it_names_no_category(shop, message, confident):
    assert shop.plan(message).confident == confident
