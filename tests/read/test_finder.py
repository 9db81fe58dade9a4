from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.catalog.catalog_file import read_catalog
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.read.titles import TitleFinder
from catrec_component.resources import PROJECT, SHIPPED_MODEL

ADDED = ["The Lantern Keeper", "Zarvania", "Glass Harbour", "Dawdlers", "One Errand After Another"]


class Shelf:
    def __init__(self, catalog):
        self.catalog, self.finder = catalog, TitleFinder(catalog)

    def found(self, text):
        return [(text[title.start : title.end], self.catalog[title.row].label) for title in self.finder.find(text)]


@pytest.fixture(scope="module")
def films():
    return Shelf(ModelFolder.open(SHIPPED_MODEL).catalog)


@pytest.fixture(scope="module")
def enlarged(films):
    items = [*films.catalog, *(Item(title, title) for title in ADDED)]
    return Shelf(Catalog.of(items, (column.fact for column in films.catalog.facts.values())))


@pytest.fixture(scope="module")
def recipes():
    return Shelf(read_catalog(PROJECT / "examples" / "recipes.csv", pytest.fail).catalog)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("matrix", "The Matrix (1999)"),
        ("THE MATRIX", "The Matrix (1999)"),
        ("insidous", "Insidious"),
        ("forest gump", "Forrest Gump"),
        ("silence of the lamps", "The Silence of the Lambs"),
        ("the dark night", "The Dark Knight (2008)"),
        ("totoro", "Totoro"),
        ("star wars 5", "Empire Strikes Back"),
        ("shawshank", "The Shawshank Redemption"),
        ("benjamin button", "Benjamin Button"),
        ("empire strikes back", "Empire Strikes Back"),
        ("lord of the rings", "The Lord of the Rings: "),
        ("prisoner of azkaban", "Prisoner of Azkaban"),
        ("godfather 2", "Part II"),
        ("twelve angry men", "(1957)"),
        ("twenty eight days later", "28 Days Later"),
        ("toy story 2", "Toy Story 2"),
        ("toy story 1", "Toy Story (1995)"),
        ("mr and mrs smith", "(2005)"),
        ("spiderman", "Spider-Man"),
        ("amelie", "(2001)"),
        ("se7en", "(1995)"),
        ("alien", "Alien (1979)"),
        ("aliens", "Aliens (1986)"),
        ("dune 2021", "Dune (2021)"),
        ("dune (1984)", "Dune (1984)"),
        ("halloween from 2018", "Halloween (2018)"),
        ("parasite", "Parasite (2019)"),
        ("blade runner 2049", "Blade Runner 2049"),
        ("up", "Up (2009)"),
        ("saw", "Saw (2004)"),
        ("1917", "1917 (2019)"),
        ("It", "It ("),
        ("it (2017)", "It (2017)"),
    ],
)
def test_a_title_as_typed(films, typed, label):
    [(span, found)] = films.found(f"I loved {typed}")
    assert span == typed
    assert label in found


@pytest.mark.parametrize(
    "text",
    [
        "",
        "help",
        "another one",
        "start over",
        "the first one",
        "no thanks",
        "nope",
        "I saw it and I loved it",
        "I'm up for anything",
        "a scary movie",
        "a love story",
        "a movie about aliens",
        "a movie for halloween",
        "a drama made in 1984",
        "a film from 1917",
        "something with jackie chan",
        "a hitchcock film",
        "one of Nolan's",
        "films made 1969-1987",
        "I like zombies",
    ],
)
def test_ordinary_words_are_no_titles(films, text):
    assert films.found(text) == []


def test_a_bare_title_and_a_question_about_one(films):
    assert films.found("inception") == [("inception", "Inception (2010)")]
    assert films.found("who directed jaws") == [("jaws", "Jaws (1975)")]


def test_the_original_and_the_remake(films):
    assert films.found("I liked the original dune")[0][1] == "Dune (1984)"
    assert films.found("I liked the new dune")[0][1] == "Dune (2021)"


@pytest.mark.parametrize("typed", ["*Heat* (1995)", '"Heat" (1995/I)', "**Heat (1995)**", "Heat (1995, Mann)"])
def test_a_title_as_forums_write_it(films, typed):
    assert [label for _, label in films.found(f"A slow burner, maybe along the lines of {typed}.")] == ["Heat (1995)"]


def test_resolve_takes_the_whole_phrase_for_a_title(films):
    assert films.catalog[films.finder.resolve("it")].title == "It"
    assert films.finder.resolve("jaws of the purple accountant") is None
    assert films.finder.resolve("the") is None


@pytest.mark.parametrize("pattern", ["who directed {}", "I loved {}", "something like {}", "{}"])
@pytest.mark.parametrize("title", ADDED)
def test_an_added_item_without_votes_can_be_named(enlarged, pattern, title):
    assert enlarged.found(pattern.format(title.lower())) == [(title.lower(), title)]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("i loved the tiramisu", ["Tiramisu"]),
        ("something like pad thai or lasagna", ["Pad Thai", "Lasagne"]),
        ("how long does roast chicken take", ["Roast Chicken"]),
        ("i hated fish & chips", ["Fish and Chips"]),
        ("i liked the carbonara", ["Spaghetti Carbonara"]),
        ("something with chicken", []),
        ("i love chocolate", []),
        ("i like spaghetti", []),
        ("a thai curry please", []),
        ("no mushrooms", []),
    ],
)
def test_another_catalogue(recipes, text, titles):
    assert [label for _, label in recipes.found(text)] == titles


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=4) | st.sampled_from(["jaws", "the", "2", "(1975)", " ", "&", "alien", "İ", "\n"])))
def test_spans_are_in_order_and_inside_any_text(films, pieces):
    text = " ".join(pieces)
    edges = [edge for title in films.finder.find(text) for edge in (title.start, title.end)]
    assert all(left <= right for left, right in pairwise([0, *edges, len(text)]))
    films.finder.resolve(text)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(min_size=1, max_size=12), min_size=1, max_size=4))
def test_any_titles_can_be_indexed(titles):
    finder = TitleFinder(Catalog.of(Item(str(row), title) for row, title in enumerate(titles)))
    assert all(finder.resolve(title) in (None, *range(len(titles))) for title in titles)
