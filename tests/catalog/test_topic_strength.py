import pytest

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.topics import Topics, read_topics
from catrec_component.catalog.words import stem
from catrec_component.errors import CatRecError


@pytest.mark.parametrize(
    ("one", "many"), [("spy", "spies"), ("zombie", "Zombies"), ("witch", "witches"), ("princess", "princesses")]
)
def test_a_keyword_is_found_in_either_number(one, many):
    assert stem(one) == stem(many)


def test_an_earlier_keyword_counts_for_more():
    keywords = ("sea", "dog"), (), ("Dogs",)
    topics = Topics(Catalog.of(Item(str(n), "A", facts={"keywords": words}) for n, words in enumerate(keywords)))
    second, none, first = topics.strength(topics.keyword("dog").values)
    assert first > second > none == 0
    assert topics.keyword("cat") is None


def test_a_broken_topics_file_says_how_to_write_one(tmp_path):
    (tmp_path / "topics.yml").write_text("space: astronauts")
    with pytest.raises(CatRecError, match="about:"):
        read_topics(tmp_path / "topics.yml")


def test_an_unrated_namesake_is_not_presentable():
    items = [
        Item("1", "The Ark", ("Drama",), {"votes": 5000}),
        Item("2", "Ark", ("Drama",), mentions=9),
        Item("3", "Ark", ("Drama",)),  # added later, so no dialogue mistook it
        Item("4", "Raft"),
        Item("5", "Canoe", facts={"description": "A short trip."}),
    ]
    assert Catalog.of(items).presentable.tolist() == [True, False, True, False, True]
