"""A catalogue of titles and categories, with no vocabulary."""

import re

import pytest

from catrec_component import Recommender


@pytest.fixture(scope="module")
def teas(tiny_model):
    return Recommender.load(tiny_model)


@pytest.fixture
def chat(teas, chat_with):
    return chat_with(teas)


def categories(answer):
    return {name for entry in answer.result.items for name in entry.item.categories}


@pytest.mark.parametrize(
    ("message", "expected"),
    [("three herbals", {"Herbal"}), ("a hebral one", {"Herbal"}), ("four, but no green or herbal", {"Black"})],
)
def test_categories_by_name(chat, message, expected):
    assert categories(chat.say(message)) == expected


def test_titles_count_and_are_not_offered(chat):
    answer = chat.say("I loved the sencha, give me ten more")
    assert len(answer.result.items) == 10
    assert "Sencha" not in {entry.item.title for entry in answer.result.items}
    assert "You liked Sencha" in chat.say("what do you know about my taste?").text


def test_what_the_catalogue_does_not_record_is_admitted(chat):
    answer = chat.say("a herbal from the 90s")
    assert (categories(answer), answer.result.unmet) == ({"Herbal"}, ("year",))
    assert "I have nothing on its" in chat.say("who made it?").text


def test_what_the_user_is_outlives_a_request(chat):
    chat.say("I am herbal", "now give me a green")
    assert chat.wishes == {"Herbal", "Green"}


def test_no_reply_speaks_of_films(chat):
    messages = ["hi", "help", "a green", "why", "tell me about it", "tried it", "I'll take it", "my profile", "2 + 2?"]
    answers = [chat.say(message) for message in messages]
    words = " ".join(answer.text + " ".join(button.title for button in answer.buttons) for answer in answers)
    assert not re.search(r"film|movie|watch|seen|genre|\{", words, re.IGNORECASE)
