import re

import pytest

from catrec_component import Turn
from catrec_component.conversation import Command
from catrec_component.explain import reasons, shares
from catrec_component.reply.wording import Wording, companion, default_responses
from catrec_component.resources import PROJECT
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


def test_the_wording_of_a_message_is_no_reason_but_its_match_is():
    assert given((*TERMS, Contribution("message", "something slimy", 3.0))) == given(TERMS)
    assert given((*TERMS, Contribution("match", "something slimy", 3.0, ("slimy",))))[0][0] == "match"


def test_a_liked_item_that_barely_counts_is_not_named_beside_one_that_does():
    assert given((*TERMS, Contribution("item", "Big (1988)", 0.1))) == given(TERMS)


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
        assert named
        for name, percent in named:
            assert name in entry.item.categories
            assert any(term.label == name and term.value > 0 for term in entry.contributions)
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
    assert 'No "Qzx" among my films; {unheard_of}.' in films.answer("something like Qzx", responses).text
    say = Wording({"items": "films"}, responses)
    assert say("unknown_title", name="{items} %s") == "No {items} %s among my films; {unheard_of}."


def test_a_given_move_overrides_the_plan(films):
    assert films.answer("hello", move="recommend").result.items
    assert films.answer("a comedy", move="help").result is None


def test_the_wording_does_not_speak_of_films():
    texts = " ".join(variant["text"] for variants in default_responses().values() for variant in variants)
    assert not re.search(r"film|movie|watch|genre|(?<!rating} )\bstar(s|ring)\b|direct", texts, re.IGNORECASE)


def test_what_the_table_does_not_hold_is_not_claimed(chat):
    unnoted = next(
        item for item in chat.recommender.catalog if "ending" not in item.facts and "Comedy" in item.categories
    )
    chat.turns.append(Turn("system", items=(unnoted.id,), act="recommend"))
    assert chat.say("does it have a happy ending?").text.startswith("I can't tell")
    assert chat.say("is it funny?").text.startswith("Yes")


def test_a_question_beside_a_request_is_answered_too(chat):
    first = chat.say("a western").result.items[0].item
    answer = chat.say("who directed it? and give me another one")
    assert answer.result.act == "recommend"
    assert first.creators[0] in answer.text


def test_a_list_gives_its_percentages_once_and_its_rows_differ(chat):
    heading, *rows = chat.say("five horror films like Alien").text.splitlines()
    assert "Horror (" in heading
    assert "you liked Alien" in heading
    assert not any("%" in row or "you liked" in row for row in rows)
    assert len({row.partition("): ")[2] for row in rows}) == 5


def test_the_starting_percentages_are_not_given_as_the_users(chat):
    answer = chat.say("recommend a film")
    assert "%" not in answer.text + answer.result.items[0].explanation
    assert not chat.taste.moved
    chat.say(answer.buttons[0].command)
    assert chat.taste.moved


def test_openings_differ_by_seed_and_are_well_loved(films):
    items = [films.answer("recommend a film", seed=seed).result.items[0].item for seed in (*range(20), 0)]
    assert len(set(items)) >= 10
    assert items[0] == items[-1]
    assert min(item.rating for item in items) >= 7


def test_a_hidden_fact_is_in_no_result_and_no_text_unless_asked_for(chat):
    answer = chat.say("what is Se7en about?")
    (entry,) = answer.result.items
    assert entry.item.facts["ending"]
    assert "ending" not in answer.result.to_dict()["items"][0]["facts"]
    assert "ending" not in answer.text + chat.say("is it suitable for a 9 year old?").text
    assert entry.item.description in answer.text


def test_a_mood_that_had_to_give_way_is_said(chat):
    answer = chat.say("a film directed by Ari Aster", "make it cosy")
    assert answer.result.unmet == ("cosy",)
    assert "gave way: cosy" in answer.text


def test_a_description_that_nothing_matches_is_said(films):
    assert films.recommend("a film about zqxwvish blorptangles").unmet


def test_going_back_to_what_is_now_ruled_out_is_said(chat):
    answer = chat.say("a horror film", "no horror", "go back to the first one")
    assert answer.result.unmet == ("no Horror",)


def test_an_old_card_can_be_explained_after_starting_over(chat):
    offered = chat.say("a western").result.items[0]
    assert chat.say("start over", Command("why", offered.item.id)).result.items[0].explanation == offered.explanation


def test_every_sentence_is_declared_for_rasa():
    declared = set(re.findall(r"action: (\w+)", (PROJECT / "data" / "responses.yml").read_text()))
    assert {name for name in default_responses() if name.startswith("utter_catrec_")} <= declared


@pytest.mark.parametrize(("whose", "name"), [("my wife", "your wife"), ("my", None), ("My", None)])
def test_a_companion_is_never_called_by_a_bare_possessive(whose, name):
    say = Wording({})
    assert companion(say, whose) == (name or say("companion"))
