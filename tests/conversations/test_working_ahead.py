"""What a server does ahead of a turn saves time, and changes no answer."""

import pytest

from catrec_component import Recommender, Turn
from catrec_component.resources import SHIPPED_MODEL

MESSAGES = ["hello", "a comedy like Groundhog Day, no horror", "another", "", "a man who ages backwards", "why?"]


@pytest.mark.parametrize("method", [None, "paper"])
def test_warming_up_and_expecting_a_message_change_no_answer(method, tiny_model_of):
    folder = tiny_model_of(method) if method else SHIPPED_MODEL
    plain, ahead, turns = Recommender.load(folder), Recommender.load(folder), []
    ahead.warm_up()
    for text in MESSAGES:
        turns.append(Turn("user", text))
        ahead.expect(text)
        answer = ahead.answer(turns)
        assert answer == plain.answer(turns)
        turns.append(answer.turn)


def test_another_users_message_in_between_is_not_taken_for_the_expected_one(films):
    ahead = Recommender.load()
    ahead.expect("a funny western")
    ahead.expect("a sad romance")
    for text in ("a funny western", "a slow thriller", "a sad romance"):
        assert ahead.recommend(text) == films.recommend(text)


def test_a_catalogue_without_people_or_years_warms_up(shop):
    shop.warm_up()
    assert shop.recommend("some shoes").items
