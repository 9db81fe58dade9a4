"""What the shipped reader makes of whole messages."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catrec_component.read.marks import verdict_on
from catrec_component.read.tagger import MARKS, Mark
from catrec_component.types import GROWN_UP, Act, Stance


def wishes(reading):
    return {f"{wish.stance} {wish.label}" for wish in reading.wishes}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a western or a musical", {"want Western or Musical"}),
        ("an animated musical", {"want Animation", "want Musical"}),
        ("a thriller, but no horror and no crime", {"want Thriller", "refuse Horror", "refuse Crime"}),
        ("no comedies from the 80s", {"refuse Comedy + from the 1980s"}),
        ("musicals bore me to tears", {"refuse Musical"}),
        ("I can't get enough of westerns", {"like Western"}),
        ("I wouldn't say no to a mystery", {"want Mystery"}),
        ("I'd sooner not have a documentary", {"refuse Documentary"}),
        ("we're getting Indian takeaway, find us a western", {"want Western"}),
        ("a drama from the mid-1900s", {"want Drama", "want from 1930 to 1970"}),
        ("I loved *Mulholland Dr.* (2001)", set()),
        ("a drama, no longer than two hours", {"want Drama", "want up to 120 minutes"}),
    ],
)
def test_wishes(films, text, expected):
    assert wishes(films.read(text)) == expected


@pytest.mark.parametrize("text", ["nothing bleak please", "no silly comedies"])
def test_a_quality_is_refused_without_its_genre(films, text):
    (wish,) = films.read(text).wishes
    assert wish.refused or wish.instead_of
    assert all(any(one.fact != "categories" for one in option) for option in wish.options)


def test_each_title_has_its_own_stance(films):
    reading = films.read("I loved Inception but The Hangover was dreadful, and I've seen Jaws")
    found = {films.catalog[one.row].title: one.stance for one in reading.references if one.row is not None}
    assert found["Inception"] is Stance.LIKE
    assert found["Jaws"] is Stance.SEEN
    assert [wish.refused for wish in reading.wishes if "Hangover" in wish.label] == [True]


def test_a_title_said_again_is_the_same_item(films):
    reading = films.read("I loved Oldboy (2013). Oldboy is my favourite")
    assert {films.catalog.label(one.row) for one in reading.references if one.row is not None} == {"Oldboy (2013)"}
    reading = films.read("I've seen Oldboy (2013), and I loved the original Oldboy")
    assert {films.catalog[one.row].year for one in reading.references if one.row is not None} == {2003, 2013}


def test_the_model_is_not_fed_refusals_or_backstory(films):
    text = films.read("My sister is making sushi tonight. I want a western, but no romance").text
    assert "western" in text
    assert "romance" not in text
    assert "sushi" not in text


def test_the_words_of_a_plot_are_no_filters(films):
    reading = films.read("what's that film where a kid and a soldier rob a train in the war")
    assert reading.does(Act.RECALL)
    assert "rob a train" in reading.description
    assert reading.age is None
    assert not any(wish.firm for wish in reading.wishes)


@pytest.mark.parametrize(
    ("text", "age", "count"),
    [
        ("a comedy for my 9 year old", 9, None),
        ("four comedies, we're all 13", 13, 4),
        ("the kids are in bed, so a thriller for us", GROWN_UP, None),
        ("I loved westerns when I was 8", None, None),
    ],
)
def test_numbers_are_ages_counts_or_neither(films, text, age, count):
    reading = films.read(text)
    assert reading.age == age
    assert reading.count in ((count,) if count else (None, 1))


def test_a_companions_taste_is_theirs(films):
    reading = films.read("I like westerns but my husband prefers musicals")
    assert {(wish.label, wish.whose) for wish in reading.wishes} == {("Western", ""), ("Musical", "my husband")}


def test_a_long_posts_likings_are_not_reported_as_unmet(films):
    post = (
        "Some films that I really enjoy are Sideways (2004) and Juno (2007). I appreciate stories that are "
        "surprising and rich in symbolism, and I have always been fond of Charlize Theron."
    )
    assert "gave way" not in films.answer(post).text


def test_a_request_of_another_trade_is_off_topic(films):
    assert films.read("what should I cook?").acts == (Act.OFF_TOPIC,)
    assert films.read("a film about learning to cook").does(Act.REQUEST, Act.WISH)


@pytest.mark.parametrize(
    ("chances", "mark", "doubtful"),
    [
        ({Mark.WANT: 0.35, Mark.LIKE: 0.25, Mark.NONE: 0.4}, Mark.WANT, False),
        ({Mark.WANT: 0.45, Mark.REFUSE: 0.55}, Mark.REFUSE, True),
        ({Mark.WANT: 0.05, Mark.REFUSE: 0.5, Mark.LESS: 0.45}, Mark.REFUSE, False),
    ],
)
def test_stances_of_one_side_pool_their_chances(chances, mark, doubtful):
    verdict = verdict_on(np.array([chances.get(one, 0) for one in MARKS], dtype=np.float32))
    assert (verdict.mark, verdict.doubtful) == (mark, doubtful)


@settings(max_examples=60)
@given(
    st.permutations(["Comedy", "Horror", "Drama", "Thriller", "Romance", "Western", "Musical", "Fantasy"]),
    st.integers(1, 3),
    st.sampled_from(["{want} but no {refuse}", "I hate {refuse}. Give me {want}", "{want} without {refuse}, please"]),
    st.sampled_from([str.lower, str.upper, str]),
)
def test_a_refusal_reaches_its_list_and_no_further(films, genres, size, frame, case):
    wanted, refused = genres[0], genres[1 : 1 + size]
    text = case(frame.format(want=f"a good {wanted}", refuse=" or ".join(refused)))
    assert wishes(films.read(text)) == {f"want {wanted}", *(f"refuse {name}" for name in refused)}


@settings(max_examples=60)
@given(st.integers(1900, 2023), st.integers(1900, 2023), st.sampled_from(["between {} and {}", "{}-{}", "{} to {}"]))
def test_a_range_of_years_in_either_order(films, one, other, frame):
    (wish,) = films.read(f"films made {frame.format(one, other)}").wishes
    assert (wish.conditions[0].low, wish.conditions[0].high) == (min(one, other), max(one, other))


def test_entities_point_at_their_words(films):
    text = "Like Jaws, with Tom Hanks, but no horror"
    found = [(one.kind, one.value, text[one.start : one.end], one.refused) for one in films.read(text).entities]
    assert found == [
        ("title", "Jaws (1975)", "Jaws", False),
        ("person", "Tom Hanks", "Tom Hanks", False),
        ("category", "Horror", "horror", True),
    ]


PARTS = ["no", "horror", "Alien", "tom hanks", "3", "the 90s", ",", "?", "\n", "[SEP]", "é", "🙂", "\ud83d", "İ", "or"]


@settings(max_examples=150)
@given(st.one_of(st.text(max_size=60), st.lists(st.sampled_from(PARTS), max_size=14).map(" ".join)))
def test_any_text_is_read_and_its_spans_stay_inside_it(films, text):
    reading = films.read(text)
    assert len(reading.text) in (0, len(text))
    assert all(0 <= one.start < one.end <= len(text) for one in reading.entities)
    assert all(wish.options and all(wish.options) for wish in reading.wishes)
    assert films.answer(text).text
