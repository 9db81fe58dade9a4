"""What a server does ahead of a turn saves time, and changes no answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from catrec_component import Recommender, Turn
from catrec_component.profile.state import State
from catrec_component.rank import ranker
from catrec_component.resources import SHIPPED_MODEL

MESSAGES = ["hello", "a comedy like Groundhog Day, no horror", "another", "", "a man who ages backwards", "why?"]


def _prepare(recommender, text):
    recommender.begin_reading(text)
    recommender.begin_ranking(text)


@pytest.mark.parametrize("method", [None, "paper"])
def test_warming_up_and_preparing_a_message_change_no_answer(method, tiny_model_of):
    folder = tiny_model_of(method) if method else SHIPPED_MODEL
    plain, ahead, turns = Recommender.load(folder), Recommender.load(folder), []
    ahead.warm_up()
    for text in MESSAGES:
        turns.append(Turn("user", text))
        _prepare(ahead, text)
        answer = ahead.answer(turns)
        assert answer == plain.answer(turns)
        turns.append(answer.turn)


def test_messages_that_other_threads_are_still_preparing_get_the_same_answers(films):
    ahead = Recommender.load()
    texts = [f"a {mood} {kind} like Fargo" for mood in ("funny", "slow", "sad") for kind in ("western", "romance")]
    with ThreadPoolExecutor(3) as threads:
        prepared = threads.map(lambda text: _prepare(ahead, text), texts)
        assert list(map(ahead.recommend, texts)) == list(map(films.recommend, texts))
        list(prepared)  # raises what a thread has raised


def test_a_catalogue_without_people_or_years_warms_up(shop):
    shop.warm_up()
    assert shop.recommend("some shoes").items


@pytest.mark.parametrize("opening", ["recommend me something", "ask me some questions", "give me five"])
def test_the_opening_that_all_users_share_is_what_each_would_get_alone(films, opening, monkeypatch):
    shared = [films.answer(opening, seed=seed) for seed in range(3)]
    monkeypatch.setattr(State, "is_untouched", False)
    assert [Recommender.load().answer(opening, seed=seed) for seed in range(3)] == shared


@pytest.mark.parametrize("wish", ["a western like Heat from the 60s", "a Korean film about revenge", "by Hitchcock"])
def test_scoring_only_the_allowed_items_gives_what_scoring_all_gives(films, wish, monkeypatch):
    monkeypatch.setattr(ranker, "_FEW", 1)
    picked_out = films.recommend(wish, 20)
    monkeypatch.setattr(ranker, "_FEW", 0)
    assert films.recommend(wish, 20) == picked_out
