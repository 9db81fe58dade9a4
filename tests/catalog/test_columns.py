"""What is made of one column."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catrec_component.catalog.columns.figures import quantity
from catrec_component.errors import CatRecError


@pytest.fixture
def column(read):
    """Reads a heading and its cells beside titles and genres."""

    def column(heading, *cells, **roles):
        rows = "".join(f"Item {row}\tDrama\t{cell}\n" for row, cell in enumerate(cells))
        return read(f"title\tgenre\t{heading}\n{rows}", **roles)[0]

    return column


@pytest.mark.parametrize(
    ("heading", "cells", "name", "unit", "values"),
    [
        ("Runtime (mins)", ["1h 35m", "95", "95 min", "PT1H35M", "1:35", "1:35:00"], "minutes", "minutes", [95] * 6),
        ("Time (hours)", ["1.5", "2", "45 min", "1½"], "minutes", "minutes", [90, 120, 45, 90]),
        ("Release date", ["36250"], "year", "", [1999]),
        ("Use", ["Men's", "men’s.", "Men's"], "use", "", [("Men's",)] * 3),
        ("duration_ms", ["210000"], "minutes", "minutes", [3.5]),
        ("Length (mm:ss)", ["3:30"], "minutes", "minutes", [3.5]),
        ("duration", ["90 min", "2 Seasons", "1 Season"], "minutes", "minutes", [90, None, None]),
        ("duration", ["90 min", "2 Seasons", "1 Season"], "seasons", "seasons", [None, 2, 1]),
        ("Duration", ["3 days", "2 weeks", "5 days"], "duration", "days", [3, 14, 5]),
        ("Length (cm)", ["120", "1.5 m"], "length", "cm", [120, 150]),
        ("Weight", ["500 g", "1.2 kg", "750g"], "weight", "g", [500, 1200, 750]),
        (
            "rating",
            ["4,5", "4.5E+00", "4.5/5", "4.5 out of 5 stars", "N/A", "NEW"],
            "rating",
            "",
            [4.5] * 4 + [None] * 2,
        ),
        ("Stars", ["★★★½", "5"], "rating", "", [3.5, 5]),
        ("votes", ["1,234,567", "1.234", "2.5k", "3M"], "votes", "", [1234567, 1234, 2500, 3_000_000]),
        ("released", ["1999-03-31", "31/03/1999", "31-Mar-99", "March 31, 1999", "c1999"], "year", "", [1999] * 5),
        ("Price", ["$1,299.00", "$5", "Free", "from $7"], "price", "$", [1299, 5, 0, 7]),
        ("Price", ["1.299,00 €", "5,- €", "1 299 €", "1.200 €"], "price", "€", [1299, 5, 1299, 1200]),
        ("Price", ["£1.20", "99p"], "price", "£", [1.2, 0.99]),
        ("price_cents", ["1250"], "price", "", [12.5]),
        ("Bottle", ["£24", "£31"], "price", "£", [24, 31]),
        ("Budget", ["$5,000"], "budget", "$", [5000]),
        ("price_usd", ["3"], "price", "$", [3]),
        ("Regular price (CHF)", ["1'200.50"], "price", "CHF", [1200.5]),
        ("approx_cost(for two people)", ["1,200", "800"], "price", "", [1200, 800]),
        ("Cost", ["Rs. 250"], "price", "₹", [250]),
        ("Price", ["$$", "$"], "price range", "", ["$$", "$"]),
        ("rating", ["PG-13", "G", "NR", "TV-MA"], "certificate", "", ["PG-13", "G", None, "TV-MA"]),
        ("rating", ["PG-13", "G", "NR", "PG", "R"], "age", "", [13, 0, None, 10, 17]),
        ("rating", ["15", "12A", "18"], "age", "", [15, 12, 18]),
        ("rating", ["A", "B", "A"], "rating text", "", [("A",), ("B",), ("A",)]),
        ("Ages", ["8+", "3-6 years", "18 months"], "age", "", [8, 3, 1.5]),
        ("author", ["Austen, Jane"], "creators", "", [("Austen, Jane",)]),
        ("author", ["Austen, Jane", "Eco, Umberto"], "creators", "", [("Jane Austen",), ("Umberto Eco",)]),
        ("artist", ["AC/DC", "Sammy Davis, Jr."], "creators", "", [("AC/DC",), ("Sammy Davis, Jr.",)]),
        (
            "cast",
            ["Tom Hanks, Meg Ryan", "Cher, Sting, Bob Hoskins"],
            "people",
            "",
            [("Tom Hanks", "Meg Ryan"), ("Cher", "Sting", "Bob Hoskins")],
        ),
        ("Has delivery?", ["Yes", "no", ""], "delivery", "", [True, False, None]),
        ("Organic", ["x", ""], "organic", "", [True, False]),
        ("Contains nuts", ["x", ""], "contains nuts", "", [True, None]),
        ("Availability", ["In stock (3 available)", "out_of_stock"], "in stock", "", [True, False]),
        ("Qty", ["0", "1"], "in stock", "", [False, True]),
        ("Size", ["XL", "S", "M"], "size", "", ["XL", "S", "M"]),
        ("Decade", ["80s", "90s"], "decade", "", [("80s",), ("90s",)]),
        ("Colour", ["Red, Blue", "red", "Red"], "colour", "", [("Red", "Blue"), ("Red",), ("Red",)]),
        ("Use", ["Home >> Kitchen", "Home>Garden"], "use", "", [("Home > Kitchen",), ("Home > Garden",)]),
        ("Features", ['{"wifi": true, "pool": false}'], "features", "", [("wifi",)]),
        ("Country", ["US", "fr"], "country", "", [("United States",), ("France",)]),
        (
            "Body (HTML)",
            ["<style>p{}</style><p>Soft &amp; <b>warm</b>.</p><p>Wool</p>"],
            "description",
            "",
            ["Soft & warm. Wool"],
        ),
        ("description", ["Costs <5 & is >3; R&D"], "description", "", ["Costs <5 & is >3; R&D"]),
    ],
)
def test_values(column, heading, cells, name, unit, values):
    catalog = column(heading, *cells).catalog
    assert [catalog.value(name, row) for row in range(len(cells))] == values
    assert catalog.facts[name].fact.unit == unit


def test_orders(column):
    assert column("Size", "XL", "S", "M").catalog.facts["size"].fact.order == ("S", "M", "XL")
    assert column("gore", "strong", "none").catalog.facts["gore"].fact.order == ("none", "mild", "moderate", "strong")
    certificate = column("rating", "TV-MA", "PG-13", "TV-Y").catalog.facts["certificate"].fact
    assert (certificate.order, certificate.safety) == (("TV-Y", "G", "PG", "PG-13", "R", "TV-MA", "NC-17"), True)


def test_an_imdb_id_gives_the_id_and_the_link(column):
    item = column("imdb_id", "133093").catalog[0]
    assert (item.id, item.link) == ("tt0133093", "https://www.imdb.com/title/tt0133093/")


def test_a_hierarchy_of_categories_gives_each_level(read):
    file, _ = read('Name,Categories\nCap,"Clothing > Hats, Sale"\n')
    assert file.catalog[0].categories == ("Clothing", "Hats", "Sale")


@pytest.mark.parametrize(
    ("heading", "cells", "reason"),
    [
        *((name, ["3", "4"], "private") for name in ("Cost price", "Cost per item", "Wholesale Price", "Margin %")),
        *((name, ["a", "b"], "private") for name in ("Supplier", "Notes", "Internal remark", "E-mail", "Phone")),
        ("Ask", ["someone@example.com", "+44 20 7946 0000"], "private"),
        ("Latitude", ["1.5", "2.5"], "coordinates"),
        ("Shade", ["#ff0000", "#00ff00"], "ids or codes"),
        ("Ref", [f"AB-10{n}" for n in range(9)], "ids or codes"),
        ("Shop", ["Ours"] * 6, "the same for every item"),
    ],
)
def test_a_column_is_left_out_and_said_so_unless_it_is_named(column, heading, cells, reason):
    file = column(heading, *cells)
    assert list(file.catalog.facts) == ["categories"]
    assert f"{reason}: {heading}" in file.report
    assert len(column(heading, *cells, **{heading: "fact"}).catalog.facts) == 2


def test_make_and_model_are_the_title(read):
    item = read("Make,Model,Price\nFord,Focus,9500\n")[0].catalog[0]
    assert (item.title, item.facts["make"]) == ("Ford Focus", ("Ford",))


def test_two_artists_are_no_filed_name(read):
    file, _ = read('Track Name,Artist Name(s)\nA,"Drake, Rihanna"\nB,"Future, Drake"\n')
    assert file.catalog[0].creators == ("Drake", "Rihanna")


def test_a_stray_cell_under_an_unsure_heading_is_only_a_warning(read):
    file, warnings = read("name,ratings\nA,4.2\nB,Get\nC,3.9\n")
    assert ([item.rating for item in file.catalog], "ratings is 'Get'" in warnings) == ([4.2, None, 3.9], True)


def test_a_cost_beside_a_price_is_private(read):
    assert read("Name,Cost,Price\nA,1,3\n")[0].catalog[0].facts == {"price": 3}


def test_a_sale_price_stands_beside_the_price(read):
    file, _ = read("Name,Sale price,Regular price\nA,$2,$3\nB,,$4\n")
    facts = [{"price": 3, "sale price": 2, "on sale": True}, {"price": 4, "on sale": False}]
    assert ([item.facts for item in file.catalog], file.catalog.facts["price"].fact.heading) == (facts, "")


def test_several_currencies_stay_with_their_items(read):
    file, warnings = read("Name,Price,Currency\nA,500,Indian Rupees(Rs.)\nB,20,USD\n")
    assert [item.facts for item in file.catalog] == [
        {"price": 500, "currency": ("₹",)},
        {"price": 20, "currency": ("$",)},
    ]
    assert "several currencies: $, ₹" in warnings


def test_the_owner_overrules_the_guesses(read):
    roles = {
        "Name": "ignore",
        "label": "title",
        "Aisle": "category",
        "Shelf": "categories",
        "Fit": "slim<wide",
        "No": "choice",
    }
    file, _ = read("Name,Label,Aisle,Shelf,Fit,No\nx,Cap,Hats,Sale,wide,7\n", **roles)
    item = file.catalog[0]
    assert (item.title, item.categories, item.facts) == ("Cap", ("Hats", "Sale"), {"fit": "wide", "no": ("7",)})


def test_a_wrong_heading_or_role_is_named(read):
    with pytest.raises(CatRecError, match=r"(?s)no column 'Prise'.*'Price'.*role must be one of"):
        read("Name,Price\nA,3\n", Prise="price", Name="banana")


@given(st.integers(0, 10**9), st.sampled_from([",.", ".,", " ,", "'."]), st.sampled_from(["${}", "{} €", "{}"]))
def test_any_way_to_write_a_price(cents, marks, form):
    figure = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert quantity(form.format(figure)).number == cents / 100
