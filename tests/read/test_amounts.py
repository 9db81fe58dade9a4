import math
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catrec_component.catalog.facts import Fact, FactType
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.read.linker import Linker
from catrec_component.read.things import ThingKind

INF = math.inf
THIS_YEAR = date.today().year
ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split()  # noqa: SIM905
ONES = ["", *ONES, "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def linker_of(rows, **units):
    items = [Item(str(row), f"Zq{row}", ("Thing",), facts) for row, facts in enumerate(rows)]
    catalog = Catalog.of(items, [Fact(name, FactType.NUMBER, unit) for name, unit in units.items()])
    return Linker(catalog, Vocabulary(), Topics(catalog))


FILMS = linker_of([{"minutes": 80 + 10 * n, "year": 1950 + 8 * n, "rating": 4 + n / 2} for n in range(10)])
SHOP = linker_of(
    [{"price": 5 + 9 * n, "weight": n / 2, "width": 10 + n, "height": 30 + n, "rooms": n} for n in range(10)],
    price="£", weight="kg", width="cm", height="cm", rooms="bedrooms",
)  # fmt: skip


def amount(linker, text):
    [thing] = linker.things(text)
    [[condition]] = thing.options
    assert thing.kind is ThingKind.AMOUNT
    return condition.fact, pytest.approx(condition.low), pytest.approx(condition.high)


def in_words(number, joiner):
    hundreds, rest = divmod(number, 100)
    tail = ONES[rest] if rest < 20 else joiner.join(filter(None, (TENS[rest // 10], ONES[rest % 10])))
    return " and ".join(filter(None, (hundreds and f"{ONES[hundreds]} hundred", tail)))


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("under 1,75 hours", -INF, 105),
        ("1h30", -INF, 90),
        ("below 1:45", -INF, 105),
        ("2 hours 15 minutes max", -INF, 135),
        ("an hour and a half or less", -INF, 90),
        ("two and a half hours or more", 150, INF),
        ("half an hour", -INF, 30),
        ("a 90-minute one", -INF, 90),
        ("2+ hours", 120, INF),
        ("between 2 and 3 hours", 120, 180),
        ("90 minutes to 2 hours", 90, 120),
        ("90-120 min", 90, 120),
        ("around 100 minutes", 85, 115),
        ("runtime under 100", -INF, 100),
        ("under 100", -INF, 100),
    ],
)
def test_lengths(text, low, high):
    assert amount(FILMS, text) == ("minutes", low, high)


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("from the 80's", 1980, 1989),
        ("the late seventies", 1975, 1979),
        ("pre-1970", -INF, 1969),
        ("after the 90s", 2000, INF),
        ("2015 or later", 2015, INF),
        ("1990-95", 1990, 1995),
        ("'99", 1999, 1999),
        ("the last five years", THIS_YEAR - 5, INF),
        ("nothing older than 10 years", THIS_YEAR - 10, INF),
    ],
)
def test_years(text, low, high):
    assert amount(FILMS, text) == ("year", low, high)


@pytest.mark.parametrize(
    "text", ["rated 8+", "8/10 or better", "at least 4 stars", "above 8 on imdb", "rated over 80%"]
)
def test_a_rating_on_any_scale(text):
    assert amount(FILMS, text) == ("rating", 8, INF)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20 quid", ("price", -INF, 20)),
        ("£1,200.50 or less", ("price", -INF, 1200.5)),
        ("max price 2k", ("price", -INF, 2000)),
        ("under 20", ("price", -INF, 20)),
        ("£15-20", ("price", 15, 20)),
        ("at most 500 g", ("weight", -INF, 0.5)),
        ("500g to 2kg", ("weight", 0.5, 2)),
        ("up to 0.4 m tall", ("height", -INF, 40)),
        ("width of at least 6 inches", ("width", 15.24, INF)),
        ("3 bedrooms", ("rooms", 3, 3)),
    ],
)
def test_any_fact_in_any_unit(text, expected):
    assert amount(SHOP, text) == expected


@given(
    st.tuples(
        st.sampled_from(["under £20", "price at most 50", "£15-20", "20 quid or less"]),
        st.sampled_from(["at most 500 g", "weight under 2kg", "lighter than 1 kg"]),
        st.sampled_from(["up to 0.4 m tall", "height over 30 cm"]),
        st.sampled_from(["3 bedrooms", "at least 2 bedrooms"]),
    ).flatmap(st.permutations)
)
def test_amounts_side_by_side_mean_what_each_means_alone(phrases):
    together = [thing.options for thing in SHOP.things(" ".join(phrases))]
    assert together == [thing.options for phrase in phrases for thing in SHOP.things(phrase)]


@pytest.mark.parametrize(
    "phrases", [("90 mins max", "rated 7+"), ("from 1990", "runtime under 100"), ("over 7/10", "runtime under 100")]
)
def test_a_word_between_two_amounts_goes_to_the_one_that_it_fits(phrases):
    together = [thing.options for thing in FILMS.things(" ".join(phrases))]
    assert together == [thing.options for phrase in phrases for thing in FILMS.things(phrase)]


def test_to_refuse_a_length_is_to_ask_for_less():
    [thing] = FILMS.things("not a 3 hour slog")
    assert thing.options[0][0].low > thing.opposite[0][0].high - 1 > 120


def test_a_unit_goes_on_to_the_next_limit():
    assert [thing.options[0][0].high for thing in FILMS.things("over an hour but less than 2")] == [INF, 120]


def test_under_a_price_is_below_it():
    assert SHOP.things("under £23")[0].options[0][0].high < 23
    assert SHOP.things("up to £23")[0].options[0][0].high == 23


@pytest.mark.parametrize(
    ("linker", "text", "fact"),
    [
        (FILMS, "under $4", "price"),
        (FILMS, "300 pages", "pages"),
        (SHOP, "below 30 euros", "price in €"),
        (SHOP, "under 2 hours", "length"),
        (SHOP, "from the 90s", "year"),
        (SHOP, "4 stars", "rating"),
    ],
)
def test_an_amount_without_a_fact_is_no_count(linker, text, fact):
    assert [(thing.kind, thing.fact) for thing in linker.things(text)] == [(ThingKind.UNSUPPORTED, fact)]


def test_prices_in_several_currencies_are_asked_for_with_their_currency():
    items = [Item(sign, sign, (), {"price": 9, "currency": (sign,)}) for sign in "$₹"]
    catalog = Catalog.of(items, [Fact("price", FactType.NUMBER), Fact("currency", FactType.CHOICE)])
    linker = Linker(catalog, Vocabulary(), Topics(catalog))
    [[price, currency]] = linker.things("up to 500 rupees")[0].options
    assert (price.label, currency.values) == ("up to ₹500", ("₹",))
    assert linker.things("up to £5")[0].kind is ThingKind.UNSUPPORTED


@pytest.mark.parametrize(
    ("text", "expected"),
    [("no longer than two hours", (-INF, 120)), ("nothing under 80 mins", (80, INF)), ("not before 1990", (1990, INF))],
)
def test_a_denied_comparison_is_settled(text, expected):
    [thing] = FILMS.things(text)
    assert (thing.start, thing.end, thing.settled) == (0, len(text), True)
    assert amount(FILMS, text)[1:] == expected


@pytest.mark.parametrize("text", ["my 6 year old", "at 9:30", "8:15pm", "in my 30s", "set in the 1920s", "a good one"])
def test_figures_that_ask_for_nothing(text):
    assert FILMS.things(text) == []


@pytest.mark.parametrize(
    ("text", "kind", "numbers"),
    [
        ("the second one", ThingKind.PLACE, [2]),
        ("no. 3", ThingKind.PLACE, [3]),
        ("the last", ThingKind.PLACE, [-1]),
        ("the first three", ThingKind.PLACE, [1, 2, 3]),
        ("top 5", ThingKind.NUMBER, [5]),
        ("a few", ThingKind.NUMBER, [3]),
        ("half a dozen", ThingKind.NUMBER, [6]),
        ("a list of 4", ThingKind.NUMBER, [4]),
        ("just one", ThingKind.NUMBER, [1]),
    ],
)
def test_places_and_numbers(text, kind, numbers):
    assert [(thing.kind, thing.number) for thing in FILMS.things(text)] == [(kind, number) for number in numbers]


@pytest.mark.parametrize(
    ("phrase", "age"),
    [
        ("my 6yo", 6),
        ("we're 14", 14),
        ("the kids", 7),
        ("teenagers", 13),
        ("my teenage son", 13),
        ("two girls, aged nine and 4", 4),
        ("the little one", 5),
        ("our 18 month old", 1),
        ("3rd graders", 8),
        ("my 2 kids", 7),
        ("the neighbours", None),
        ("the toddler and her brother who is 12", 2),
        ("my 7 year old and his cousin who is 12", 7),
        ("my son and my daughter, 12 and 14", 12),
    ],
)
def test_the_age_of_the_youngest(phrase, age):
    assert FILMS.age(phrase) == age


@given(st.integers(1, 999), st.sampled_from(" -"), st.sampled_from(["under {}", "{} or less", "at most {}", "{} tops"]))
def test_a_number_in_words_is_that_number(number, joiner, frame):
    assert amount(FILMS, frame.format(f"{in_words(number, joiner)} minutes")) == ("minutes", -INF, number)


@given(
    st.integers(1, 4),
    st.integers(0, 59),
    st.sampled_from(["{}:{:02}", "{}h{:02}", "{}h {}m", "{} hours and {} minutes", "{} hr {} min"]),
)
def test_hours_and_minutes_add_up(hours, minutes, form):
    assert amount(FILMS, "over " + form.format(hours, minutes)) == ("minutes", 60 * hours + minutes, INF)


@given(
    st.integers(1, 10**8), st.sampled_from(["£{}", "{} pounds", "{}£", "GBP {}"]), st.sampled_from([",.", ".,", " ."])
)
def test_a_sum_with_either_decimal_mark(pence, form, marks):
    pounds, decimal = f"{pence // 100:,}".replace(",", marks[0].strip()), f"{marks[1]}{pence % 100:02}"
    assert amount(SHOP, "at least " + form.format(pounds + decimal)) == ("price", pence / 100, INF)


@given(st.integers(1, 5000), st.integers(1, 5000))
def test_a_range_holds_both_ends_in_the_unit_of_the_column(one, other):
    assert amount(SHOP, f"between {one} and {other} g") == ("weight", min(one, other) / 1000, max(one, other) / 1000)


PIECES = [
    "1",
    "0",
    "2,5",
    "1990",
    "90s",
    "one",
    "hundred",
    "and",
    "a",
    "half",
    "hour",
    "h",
    "to",
    "-",
    "£",
    "k",
    "under",
]
PIECES += [
    "no",
    "than",
    "or",
    "less",
    "rated",
    "/",
    "10",
    "%",
    "+",
    ":",
    "30",
    "the",
    "last",
    "years",
    "½",
    "İ",
    "between",
]


@given(st.lists(st.tuples(st.sampled_from(PIECES) | st.text(max_size=3), st.sampled_from(["", " ", " "])), max_size=12))
def test_any_text_gives_things_in_order_with_sound_ranges(pieces):
    text = "".join(piece + gap for piece, gap in pieces)
    for linker in (FILMS, SHOP):
        things = linker.things(text)
        edges = [0, *(edge for thing in things for edge in (thing.start, thing.end)), len(text)]
        assert edges == sorted(edges)
        assert all(one.low <= one.high for thing in things for option in thing.options for one in option)
    FILMS.age(text)
