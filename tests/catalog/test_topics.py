import numpy as np
import pytest

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.topics import Topics
from catrec_component.types import Condition

DISHES = {
    "Brownies": ((), "Fudgy, with a handful of walnuts."),
    "Noodle Bowl": (("peanuts", "lime"), ""),
    "Pear Salad": (("blue cheese",), ""),
    "Spiced Plums": (("nutmeg", "coconut milk"), "A nut-free pudding, and vegan."),
    "Seed Bar": ((), "It has no nuts. Free-range eggs bind it."),
    "Almond Tea": ((), ""),
    "Pesto Beans": (("butter beans",), ""),
}


def having(topics, titles, *words):
    return {titles[row] for row in np.flatnonzero(topics.strength(words))}


@pytest.fixture(scope="module")
def dishes():
    facts = ({"keywords": keywords, "description": text} for keywords, text in DISHES.values())
    return Topics(Catalog.of(Item(title, title, ("Dish",), own) for title, own in zip(DISHES, facts, strict=True)))


@pytest.mark.parametrize(
    ("word", "titles"),
    [
        ("nuts", {"Brownies", "Noodle Bowl", "Almond Tea", "Pesto Beans"}),
        ("peanut", {"Noodle Bowl"}),
        ("cheese", {"Pear Salad", "Pesto Beans"}),
        ("dairy", {"Brownies", "Pear Salad", "Pesto Beans"}),
        ("egg", {"Brownies", "Seed Bar"}),
        ("plum", {"Spiced Plums"}),
        ("blue cheeses", {"Pear Salad"}),
        ("lime blue", set()),
        ("", set()),
    ],
)
def test_a_topic_covers_all_that_is_said_of_an_item(dishes, word, titles):
    assert having(dishes, list(DISHES), word) == titles


def test_what_was_checked_and_whether_it_is_an_allergen(dishes):
    assert dishes.searched == ("title", "categories", "keywords", "description")
    assert [dishes.is_allergen(Condition("topic", "", (word,))) for word in ("walnuts", "lime")] == [True, False]


def test_a_keyword_counts_more_than_a_text_and_that_more_than_a_title():
    items = [
        Item("0", "A", (), {"keywords": ("owls",)}),
        Item("1", "B", (), {"description": "An owl."}),
        Item("2", "Owl"),
    ]
    keyword, text, title = Topics(Catalog.of(items)).strength(("owl",))
    assert 1 > keyword > text > title > 0


def test_a_listed_topic_means_whole_keywords(tmp_path):
    (tmp_path / "topics.yml").write_text("cats: {about: [cat]}")
    keywords = {"Whiskers": ("cats",), "Cat Burglar": ("cat and mouse", "a", "b", "c", "d"), "Cat Days": ()}
    catalog = Catalog.of(Item(title, title, (), {"keywords": words}) for title, words in keywords.items())
    assert having(Topics(catalog, tmp_path / "topics.yml"), list(keywords), "cat") == {"Whiskers", "Cat Days"}
