import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.topics import Topics, read_topics, stem
from catrec_component.errors import CatRecError
from catrec_component.rank.ranker import Ranker, highest
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.types import Query, Utterance


@pytest.fixture(scope="module")
def ranker():
    return Ranker(ModelFolder.open(SHIPPED_MODEL))


def ask(ranker, text, *rows, **more):
    evidence = (Utterance("user", text, rows, rows),)
    return Query(evidence, ranker.preferences(evidence), **more)


@given(st.integers(0, 999), st.integers(1, 6000), st.integers(1, 20), st.floats(0, 1))
def test_highest_agrees_with_sorting(seed, size, n, barred):
    rng = np.random.default_rng(seed)
    scores = np.where(rng.random(size) < barred, -np.inf, rng.integers(0, 500, size)).astype(np.float32)
    expected = [place for place in np.argsort(-scores, kind="stable")[:n] if np.isfinite(scores[place])]
    assert highest(scores, n).tolist() == expected


def test_ranking_keeps_its_references_to_none(ranker):
    query = ask(ranker, "a western")
    before = sys.getrefcount(None)
    for _ in range(500):
        ranker.rank(query, 1)
    assert sys.getrefcount(None) > before - 250


def test_a_liked_item_is_a_term_of_the_items_like_it(ranker):
    liked = next(row for row, item in enumerate(ranker.catalog) if item.label == "Toy Story (1995)")
    allowed = np.arange(len(ranker.catalog)) != liked
    for one in ranker.rank(ask(ranker, "I loved it", liked, allowed=allowed), 3):
        assert "Children" in ranker.catalog[one.row].categories
        assert {part.label: part.value for part in one.contributions}["Toy Story (1995)"] > 1


def test_a_topic_is_a_term(ranker):
    for one in ranker.rank(ask(ranker, "zombies", topics=(ranker.topics.named["zombies"],)), 5):
        assert {"zombie", "undead", "living dead"} & set(ranker.catalog[one.row].keywords)
        assert [part.label for part in one.contributions if part.kind == "topic"] == ["zombies"]


def test_films_that_no_dialogue_mentions_get_recommended_unasked(ranker):
    catalog = ranker.catalog
    liked = next(row for row, item in enumerate(catalog) if item.label == "Knives Out (2019)")
    top = ranker.top(ask(ranker, "I loved it", liked, allowed=np.arange(len(catalog)) != liked), 10)
    assert any(catalog[row].year > 2018 and not catalog[row].mentions for row in top)


@pytest.mark.parametrize(
    ("one", "many"), [("spy", "spies"), ("zombie", "Zombies"), ("witch", "witches"), ("princess", "princesses")]
)
def test_a_keyword_is_found_in_either_number(one, many):
    assert stem(one) == stem(many)


def test_an_earlier_keyword_counts_for_more():
    items = [Item("1", "A", keywords=("sea", "dog")), Item("2", "B"), Item("3", "C", keywords=("Dogs",))]
    topics = Topics(Catalog.of(items))
    first, none, second = topics.strength(topics.keyword("dog"))[::-1]
    assert first > second > none == 0
    assert topics.keyword("cat") is None


def test_a_broken_topics_file_says_how_to_write_one(tmp_path):
    (tmp_path / "topics.yml").write_text("space: astronauts")
    with pytest.raises(CatRecError, match="about:"):
        read_topics(tmp_path / "topics.yml")


def test_an_unrated_namesake_is_not_presentable():
    items = [
        Item("1", "The Ark", ("Drama",), votes=5000),
        Item("2", "Ark", ("Drama",), mentions=9),
        Item("3", "Ark", ("Drama",)),  # added later, so no dialogue mistook it
        Item("4", "Raft"),
        Item("5", "Canoe", description="A short trip."),
    ]
    assert Catalog.of(items).presentable.tolist() == [True, False, True, False, True]


def test_likeness_stresses_only_an_item_that_the_dialogues_seldom_name(ranker):
    def growth(label):
        liked = next(row for row, item in enumerate(ranker.catalog) if item.label == label)
        plain, stressed = (ranker.scores(ask(ranker, "I loved it", liked, by_likeness=on)) for on in (False, True))
        return (stressed - plain).std() / plain.std()

    assert growth("Dune (2021)") > 5 * growth("Get Out (2017)")
