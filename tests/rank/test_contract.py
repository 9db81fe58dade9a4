"""What every method must do, on data whose answer is known."""

import numpy as np
import pytest

from catrec_component import Recommender
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.evaluation.recall import by_ranker, measure_recall
from catrec_component.rank.ranker import Ranker
from catrec_component.training.reweigh import revise
from catrec_component.types import Query, Utterance


@pytest.fixture(scope="module", params=["evidence", "paper"])
def folder(request, tiny_model_of):
    return ModelFolder.open(tiny_model_of(request.param))


@pytest.fixture(scope="module")
def ranker(folder):
    return Ranker.open(folder)


def ask(ranker, *utterances, **more):
    return Query(utterances, ranker.preferences(utterances), **more)


def test_learns_what_only_the_dialogues_say(ranker, tiny_data):
    for kind, mood in tiny_data.moods.items():
        query = ask(ranker, Utterance("user", f"i want something {mood}"))
        assert ranker.catalog.categories[query.preferences.argmax()] == kind
        assert {ranker.catalog[row].title for row in ranker.top(query, 4)} == set(tiny_data.teas[kind])


@pytest.mark.parametrize("bare", [False, True])
def test_terms_add_up_and_name_only_the_items_own_categories(ranker, bare):
    """`scores` reaches each total another way, by one product over all items, and `other` is no remainder."""
    query = ask(ranker, Utterance("user", "i like sencha", (0,), (0,)), Utterance("system", "", (1,)), bare=bare)
    ranked = ranker.rank(query, 12)
    assert [one.score for one in ranked] == sorted((one.score for one in ranked), reverse=True)
    for one in ranked:
        total = sum(part.value for part in one.contributions)
        assert total == pytest.approx(one.score)
        assert total == pytest.approx(ranker.scores(query)[one.row], abs=0.1)
        named = [part.label for part in one.contributions if part.kind == "category"]
        assert named == list(ranker.catalog[one.row].categories)


def test_only_allowed_items_are_ranked(ranker):
    allowed = np.arange(12) % 5 == 0
    assert sorted(ranker.top(ask(ranker, allowed=allowed), 10)) == [0, 5, 10]
    assert ranker.rank(ask(ranker, allowed=np.zeros(12, dtype=bool)), 3) == []


def test_caches_change_nothing(folder, ranker):
    turns = [
        Utterance("user", f"something {word}", (n % 12,)) for n, word in enumerate(["calm", "strong", "é\ud800"] * 40)
    ]
    for end in range(len(turns) + 1):
        warm = ranker.rank(ask(ranker, *turns[:end]), 3)
    cold = Ranker.open(folder)
    assert cold.rank(ask(cold, *turns), 3) == warm


def test_the_bot_recommends_and_explains(folder, tiny_data):
    recommender = Recommender.load(folder.path)
    items = recommender.recommend("give me something calm", n=4).to_dict()["items"]
    assert {item["title"] for item in items} == set(tiny_data.teas["Herbal"])
    assert all("Herbal (" in item["explanation"] for item in items)
    others = recommender.recommend("I liked Sencha", n=12).to_dict()["items"]
    assert len(others) == 11
    assert "Sencha" not in {item["title"] for item in others}


def test_recall_on_the_test_part(ranker, tiny_job, tmp_path):
    data = tiny_job(tmp_path).data
    recall = measure_recall(data, by_ranker(ranker, data.test))
    assert recall.new.targets == 6
    for episode, ranking in zip(data.test, by_ranker(ranker, data.test), strict=True):
        for number, target in enumerate(episode.targets):  # only the four teas of the right kind can be the first four
            assert target.row in ranking(number, data.fresh(episode, target))[:4]


def test_a_revised_model_keeps_its_scores_and_ranks_a_new_item(folder, ranker, tmp_path):
    kept = [8, 9, 0, 4]
    items = [*(folder.catalog[row] for row in kept), Item("new", "Nettle", ("Herbal",))]
    revise(folder, Catalog.of(items), [*kept, None], tmp_path / "new")
    revised = Ranker.open(ModelFolder.open(tmp_path / "new"))
    wish = Utterance("user", "give me something calm")
    assert revised.scores(ask(revised, wish, bare=True))[:4] == pytest.approx(
        ranker.scores(ask(ranker, wish, bare=True))[kept], abs=1e-4
    )
    assert set(revised.top(ask(revised, wish), 3)) == {0, 1, 4}
