import re

import pytest

from catrec_component.explain import reasons, shares
from catrec_component.explain.reasons import least_preferred
from catrec_component.reply.wording import default_responses
from catrec_component.types import Contribution

TERMS = (
    Contribution("prior", "", 4.0),
    Contribution("category", "Horror", 1.0),
    Contribution("category", "Sci-Fi", 0.8),
    Contribution("category", "Drama", 0.1),
    Contribution("item", "Alien (1979)", 2.0),
    Contribution("item", "Up (2009)", -1.0),
    Contribution("message", "something slimy", 0.1),
)
PREFERENCES = {"Horror": 0.7, "Sci-Fi": 0.8, "Drama": 0.1}


def given(terms, **options):
    return [(reason.kind, [term.label for term in reason.terms]) for reason in reasons(terms, PREFERENCES, **options)]


def test_reasons_are_the_terms_that_count_largest_first():
    assert given(TERMS) == [("item", ["Alien (1979)"]), ("category", ["Sci-Fi", "Horror"])]


def test_a_message_is_quoted_where_it_outweighs_the_rest_and_says_something_of_its_own():
    terms = (*TERMS, Contribution("message", "something slimy", 3.0))
    assert given(terms)[0] == ("message", ["something slimy"])
    assert given(terms, quotable=()) == given(TERMS)


def test_shares_are_of_the_terms_that_raise_the_score():
    found = shares(TERMS)
    assert found[0] == (TERMS[0], pytest.approx(0.5))
    assert sum(share for _, share in found) == pytest.approx(1)


@pytest.mark.parametrize("message", ["Disney classics for my niece", "I loved Alien", "a sad war film", "zombies"])
def test_an_explanation_names_only_true_things(films, message):
    result = films.recommend(message, 5)
    for entry in result.items:
        assert sum(term.value for term in entry.contributions) == pytest.approx(entry.score, abs=1e-3)
        named = re.findall(r"([\w-]+) \((\d+)%\)", entry.explanation)
        terms = (term for term in entry.contributions if term.kind == "category" and term.value > 0)
        assert bool(named) == any(
            result.preferences[term.label] >= least_preferred(result.preferences) for term in terms
        )
        for name, percent in named:
            assert name in entry.item.categories
            assert int(percent) == pytest.approx(100 * result.preferences[name], abs=0.51)
        counted = any(term.kind == "item" and term.value > 0 for term in entry.contributions)
        assert ("you liked" in entry.explanation) == counted


def test_why_gives_the_score_that_the_film_had_when_it_was_offered(chat):
    offered = chat.say("a thriller like Jaws").result.items[0]
    (explained,) = chat.say("now a musical", f"why {offered.item.label}?").result.items
    assert explained.item == offered.item
    assert explained.score == pytest.approx(offered.score, abs=1e-3)
    assert explained.explanation == offered.explanation


def test_the_obstacle_is_named_and_a_button_drops_it(chat):
    answer = chat.say("a western with Tom Hanks from the 1950s")
    assert (answer.result.act, answer.result.unmet) == ("none_found", ("from the 1950s",))
    assert chat.say(answer.buttons[0].command).result.act == "recommend"
    assert chat.wishes == {"Western", "Tom Hanks"}


def test_running_out_is_said(chat):
    answer = chat.say("ten films directed by Greta Gerwig")
    assert 0 < len(answer.result.items) < 10
    assert answer.result.unmet
    assert "no more" in chat.say("another").text


def test_a_domain_overrides_the_wording_and_users_text_stays_text(films):
    responses = {"utter_catrec_unknown_title": [{"text": "No {name} among my {items}; {unheard_of}."}]}
    text = films.answer("something like Qzx {items} %s Wvu", responses).text
    assert 'No "Qzx {items} %s Wvu" among my films; {unheard_of}.' in text


def test_a_given_move_overrides_the_plan(films):
    assert films.answer("hello", move="recommend").result.items
    assert films.answer("a comedy", move="help").result is None


def test_the_wording_does_not_speak_of_films():
    texts = " ".join(variant["text"] for variants in default_responses().values() for variant in variants)
    assert not re.search(r"film|movie|watch|genre|\bstar(s|ring)\b|direct", texts, re.IGNORECASE)


def test_what_the_table_does_not_hold_is_not_claimed(chat):
    assert chat.say("a comedy", "does it have a happy ending?").text.startswith("I can't tell")
    assert chat.say("is it funny?").text.startswith("Yes")


def test_a_question_beside_a_request_is_answered_too(chat):
    first = chat.say("a western").result.items[0].item
    answer = chat.say("who directed it? and give me another one")
    assert answer.result.act == "recommend"
    assert first.creators[0] in answer.text
