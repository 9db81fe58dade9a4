"""Files in well-known layouts are read with no option."""

from pathlib import Path

import pytest

from catrec_component.catalog.catalog_file import read_catalog

SAMPLES = Path(__file__).parent / "samples"
# For each file: its number of items, an item's place, what that item has, and words that must not be stored.
EXPECTED = {
    "airbnb.csv": (
        3,
        0,
        {
            "price": 1149,
            "bathrooms": 1.5,
            "rating": 4.89,
            "votes": 9,
            "neighbourhood": ("Kensington",),
            "description": "Bright and calm. The space Two floors.",
            "instant bookable": False,
        },
        ["Host A", "40.64749"],
    ),
    "amazon.csv": (
        3,
        1,
        {
            "price": 124990,
            "votes": 179691,
            "categories": ("Electronics", "Televisions"),
            "link": "https://example.com/dp/B07AAA2222",
        },
        ["Buyer"],
    ),
    "etsy.csv": (3, 1, {"size": ("S", "M", "L"), "in stock": False, "categories": ("kitchen", "gift for her")}, []),
    "goodreads-dump.csv": (
        3,
        0,
        {
            "creators": ("Leo Tolstoy", "Constance Garnett"),
            "language": ("English",),
            "pages": 1392,
            "year": 2006,
            "publisher": ("Farrar, Straus and Giroux",),
        },
        ["9780140000011"],
    ),
    "goodreads-export.csv": (
        3,
        1,
        {"categories": ("classics", "mystery"), "series": ("Sherlock Holmes",), "rating": 4.15},
        ["sister", "Loved it"],
    ),
    "imdb-top.csv": (
        3,
        1,
        {"title": "Up", "people": ("Edward Asner", "Jordan Nagai"), "minutes": 96, "certificate": "U", "age": 0},
        [],
    ),
    "imdb.tsv": (3, 1, {"id": "tt0000002", "title": '"Deep Dish', "year": 2011, "minutes": None}, ["\\N"]),
    "library.csv": (
        3,
        0,
        {
            "title": "Persuasion",
            "creators": ("Jane Austen",),
            "year": 2003,
            "location": ("Central", "Harbour"),
            "categories": ("Courtship", "Fiction", "England"),
        },
        ["Card 2231"],
    ),
    "menu.csv": (
        5,
        0,
        {
            "size": ("Small", "Large"),
            "price": 8.5,
            "allergens": ("gluten", "milk"),
            "vegan": False,
            "spice level": "None",
        },
        [],
    ),
    "plants.csv": (
        3,
        1,
        {"title": "Calathea", "height": 40, "pet safe": True, "light": "Medium"},
        ["example.com", "#112233"],
    ),
    "recipes-dump.csv": (
        3,
        1,
        {
            "minutes": 90,
            "ingredients": "2 cups rice; ½ cup walnuts; salt",
            "keywords": ("Savory",),
            "difficulty": "Hard",
        },
        [],
    ),
    "spotify.csv": (
        3,
        0,
        {
            "title": "Slow Light",
            "categories": ("acoustic", "chill"),
            "minutes": 3.844,
            "explicit": False,
            "loudness": -6.746,
        },
        [],
    ),
    "steam.csv": (
        3,
        0,
        {
            "platforms": ("windows", "mac", "linux"),
            "rating": 90,
            "age": None,
            "publisher": ("Big Kite, Inc.",),
            "year": 2010,
        },
        [],
    ),
    "tmdb.csv": (
        3,
        1,
        {
            "categories": ("Comedy", "Romance"),
            "language": ("French",),
            "countries": ("France", "Germany"),
            "link": "https://www.imdb.com/title/tt0211915/",
        },
        ["iso_3166"],
    ),
    "wine-list.csv": (
        4,
        2,
        {"price": 1250, "year": None, "abv": 12.5, "size": 150, "grape": ("Chardonnay", "Pinot Noir")},
        ["Cellar & Co", "600"],
    ),
}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*sv")), ids=lambda path: path.name)
def test_a_published_layout(path):
    size, row, expected, absent = EXPECTED[path.name]
    catalog = read_catalog(path, print).catalog
    has = vars(catalog[row]) | catalog[row].facts
    assert (len(catalog), {name: has.get(name) for name in expected}) == (size, expected)
    assert [word for word in absent if word in repr(list(catalog))] == []
