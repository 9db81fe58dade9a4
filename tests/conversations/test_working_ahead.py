"""What a server does ahead of a turn saves time, and changes no answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from catrec_component import Recommender, Turn
from catrec_component.resources import SHIPPED_MODEL

MESSAGES = ["hello", "a comedy like Groundhog Day, no horror", "another", "", "a man who ages backwards", "why?"]


def _prepare(recommender, text):
    for job_for in recommender.tagging, recommender.encoding:
        if job := job_for(text):
            job()


@pytest.mark.parametrize("method", [None, "paper"])
def test_warming_up_and_preparing_a_message_change_no_answer(method, tiny_model_of):
    folder = tiny_model_of(method) if method else SHIPPED_MODEL
    plain, ahead, turns = Recommender.load(folder), Recommender.load(folder), []
    ahead.warm_up()
    for text in MESSAGES:
        turns.append(Turn("user", text))
        _prepare(ahead, text)
        assert not text or ahead.tagging(text) is ahead.encoding(text) is None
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
