import cProfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catrec_component.catalog.facts import Fact, FactType
from catrec_component.catalog.folder import ModelFolder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.read.linker import Linker
from catrec_component.read.things import ThingKind
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.types import Wish

FACTS = [
    Fact("price", FactType.NUMBER, "$"),
    Fact("calories", FactType.NUMBER),
    Fact("city", FactType.CHOICE),
    Fact("size", FactType.CHOICE),
    Fact("verdict", FactType.CHOICE),
    Fact("certificate", FactType.ORDERED, order=("G", "PG", "PG-13", "R")),
    Fact("online delivery", FactType.FLAG),
]
ROWS = [
    (("Horror Movies",), "Makati City", ("S", "M"), "Good"),
    (("TV Horror", "Japanese"), "Sioux City", ("L",), "Poor"),
    (("Clothing > Hoodies",), "Lisbon", ("XL",), "Good"),
    (("Action & Adventure", "Seafood"), "Lisbon", ("S",), "Good"),
]


def mixed(vocabulary=None):
    """A catalogue with a little of every trade."""
    items = [
        Item(str(row), f"Zq{row}", categories, {
            "city": (city,), "size": sizes, "verdict": (verdict,), "price": 10 * row + 10, "calories": 100 * row,
            "certificate": "PG", "online delivery": row < 2, "keywords": ("chickpeas", "striped"),
            "creators": ("Ida Voss",),
        })
        for row, (categories, city, sizes, verdict) in enumerate(ROWS)
    ]  # fmt: skip
    catalog = Catalog.of(items, FACTS)
    return Linker(catalog, vocabulary or Vocabulary(), Topics(catalog))


MIXED = mixed()


class Films:
    def __init__(self):
        self.catalog = ModelFolder.open(SHIPPED_MODEL).catalog
        topics = Topics(self.catalog, SHIPPED_MODEL / "topics.yml")
        self.linker = Linker(self.catalog, Vocabulary.read(SHIPPED_MODEL / "vocabulary.yml"), topics)

    def named(self, text, kind):
        things = [thing for thing in self.linker.things(text) if thing.kind is kind]
        return [Wish(one.options).label if one.row is None else self.catalog.label(one.row) for one in things]


@pytest.fixture(scope="module")
def films():
    return Films()


def condition(text, linker=MIXED):
    [thing] = linker.things(text)
    return thing.options[0][0]


@pytest.mark.parametrize(
    ("text", "fact", "values"),
    [
        ("no horror", "categories", {"Horror Movies", "TV Horror"}),
        ("an adventure", "categories", {"Action & Adventure"}),
        ("a hoodie", "categories", {"Hoodies"}),
        ("clothes", "categories", {"Clothing"}),
        ("a Japanese restaurant", "categories", {"Japanese"}),
        ("somewhere in makati", "city", {"Makati City"}),
        ("size M or larger", "size", {"M", "L", "XL"}),
        ("in extra large", "size", {"XL"}),
        ("verdict good", "verdict", {"Good"}),
        ("by ida voss", "person", {"Ida Voss"}),
    ],
)
def test_values_need_no_vocabulary(text, fact, values):
    assert (condition(text).fact, set(condition(text).values)) == (fact, values)


@pytest.mark.parametrize("text", ["a good one", "it's what i'm after", "a long day"])
def test_everyday_words_are_no_values(text):
    assert MIXED.things(text) == []


def test_a_slip_is_a_guess():
    [thing] = MIXED.things("japnese")
    assert thing.guessed and thing.options[0][0].values == ("Japanese",)


@pytest.mark.parametrize(
    ("text", "places"),
    [("R-rated", [3]), ("PG-13 at most", [0, 1, 2]), ("nothing above PG", [0, 1]), ("rated PG or higher", [1, 2, 3])],
)
def test_an_ordered_choice(text, places):
    assert [place for place in range(4) if condition(text).low <= place <= condition(text).high] == places


@pytest.mark.parametrize("text", ["one that delivers", "do they deliver?", "with online delivery"])
def test_a_flag_goes_by_the_words_of_its_heading(text):
    assert (condition(text).fact, condition(text).low) == ("online delivery", 1)


@pytest.mark.parametrize(
    ("text", "fact", "than", "sort"),
    [
        ("cheaper", "price", -1, 0),
        ("less expensive", "price", -1, 0),
        ("the most expensive", "price", 0, 1),
        ("the cheapest", "price", 0, -1),
        ("fewer calories", "calories", -1, 0),
        ("highest calories", "calories", 0, 1),
        ("the same author", "creators", 1, 0),
        ("a different city", "city", -1, 0),
    ],
)
def test_comparing_and_sorting(text, fact, than, sort):
    assert (condition(text).fact, condition(text).than, condition(text).sort) == (fact, than, sort)


def test_to_refuse_one_end_of_a_scale_is_to_ask_for_the_other():
    assert MIXED.things("nothing too expensive")[0].opposite == MIXED.things("cheap")[0].options
    assert MIXED.things("that is too expensive")[0].opposite == MIXED.things("cheaper")[0].options


@pytest.mark.parametrize(("text", "fact"), [("how much is it", "price"), ("any city", "city"), ("all filters", "all")])
def test_the_names_of_facts(text, fact):
    assert [(thing.kind, thing.fact) for thing in MIXED.things(text)] == [(ThingKind.FACT, fact)]


def test_a_quality_that_the_catalogue_cannot_tell():
    assert [(thing.kind, thing.fact) for thing in MIXED.things("something newer")] == [(ThingKind.UNSUPPORTED, "year")]


def test_an_ingredient_is_firm_and_a_bare_keyword_soft():
    assert [thing.soft for thing in MIXED.things("something striped with chickpeas")] == [True, False]


def test_allergens():
    [free] = MIXED.things("nut-free")
    assert free.settled and free.options[0][0].negated and free.opposite[0][0].values == ("nuts",)
    assert [option[0].fact for option in MIXED.things("no seafood")[0].options] == ["categories", "topic"]


def test_the_vocabulary_gives_formulas_their_phrases_labels_and_opposites():
    formula = "city = Makati City | city = Sioux City"
    linker = mixed(
        Vocabulary(
            moods={formula: ["(far|miles) away"]},
            labels={formula.replace(" = ", "="): "abroad"},
            opposites={formula: ["city = Lisbon"]},
            wording={"city": "in {}"},
            facts={"city": ["whereabouts"]},
        )
    )
    [thing] = linker.things("miles away")
    assert (Wish(thing.options).label, Wish(thing.opposite).label, thing.soft) == ("abroad", "in Lisbon", True)
    assert thing.options[0][0].values == ("Makati City", "Sioux City")
    assert linker.things("whereabouts?")[0].fact == "city"


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("we enjoyed 127 Hours", ["127 Hours (2010)"]),
        ("is Dune Part Two any good", ["Dune: Part Two (2024)"]),
        ("I loved 1917", ["1917 (2019)"]),
        ("in the vein of *Her* and *Heat* (1995)", ["Her (2013)", "Heat (1995)"]),
        ("Scary Movie was great", ["Scary Movie (2000)"]),
        ("a scary movie", []),
        ("one from 1917", []),
        ("anything but Ghibli", []),
        ("a documentry", []),
        ("the thing is I want a comedy", []),
    ],
)
def test_titles_among_other_things(films, text, titles):
    assert films.named(text, ThingKind.TITLE) == titles


@pytest.mark.parametrize(
    ("text", "series", "title"),
    [
        ("more lotr", "The Lord of the Rings", "The Fellowship of the Ring"),
        ("no James Bond", "James Bond", "Casino Royale"),
        ("the Alien films", "Alien", "Alien (1979)"),
    ],
)
def test_a_series(films, text, series, title):
    [thing] = films.linker.things(text)
    assert (thing.kind, thing.options[0][0].values) == (ThingKind.TITLE, (series,))
    assert title in films.catalog.label(thing.row)


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("samuel l. jackson or deniro", ["Samuel L. Jackson", "Robert De Niro"]),
        ("one of Nolan's", ["Christopher Nolan"]),
        ("by speilberg, with tom hnaks", ["Steven Spielberg", "Tom Hanks"]),
        ("anything by Bresson", ["Robert Bresson"]),
        ("a real downer", []),
        ("we saw Lord of the Rings", []),
        ("they fight in a cage", []),
        ("the band breaks up", []),
    ],
)
def test_people(films, text, people):
    assert films.named(text, ThingKind.PERSON) == people


def test_words_that_the_tagger_points_at(films):
    linker = films.linker
    assert films.catalog[linker.resolve_title("it").row].title == "It"
    assert linker.resolve_person("ozu").options[0][0].values[0].endswith("Ozu")
    assert linker.resolve_topic("a lighthouse").soft
    assert linker.resolve_title("zzyzx quux") is linker.resolve_person("zzyzx") is linker.resolve_topic("zzyzx") is None


@pytest.mark.parametrize("piece", ["1 ", "one ", "1-", "under 5 to ", "alien ", "no horror, ", "a", "1990s "])
def test_work_grows_in_step_with_the_length(films, piece):
    def calls(length):
        with cProfile.Profile() as profile:
            films.linker.things(piece * (length // len(piece)))
        return sum(entry.callcount for entry in profile.getstats())

    calls(1000)  # builds the indexes
    assert calls(8000) < 10 * calls(1000)


WORDS = [
    "the",
    "same",
    "director",
    "R",
    "rated",
    "too",
    "long",
    "free",
    "nut",
    "star wars",
    "(",
    "2011",
    "M",
    "or",
    "\n",
]


@given(st.lists(st.text(max_size=4) | st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_text_can_be_linked(films, text):
    for linker in (films.linker, MIXED):
        edges = [0, *(edge for thing in linker.things(text) for edge in (thing.start, thing.end)), len(text)]
        assert edges == sorted(edges)
        for resolve in (linker.resolve_title, linker.resolve_person, linker.resolve_topic):
            resolve(text)
