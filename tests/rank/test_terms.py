"""The terms that the bot adds to the dialogues' model, on the made-up library."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from catrec_component.catalog.folder import ModelFolder, write_folder
from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.rank.blend import BLEND, Blend, Cues, Signal, Situation
from catrec_component.rank.ordering import highest
from catrec_component.rank.ranker import Ranker
from catrec_component.rank.search_index import SEARCH, SearchIndex, joined, packed
from catrec_component.training.reweigh import revise
from catrec_component.types import TOPIC, Condition, Query, Stance, Utterance, Wish, only


@pytest.fixture(scope="module")
def ranker(library):
    return Ranker.open(library)


def described(text):
    return Query((Utterance("user", "", description=text, recalling=True),), np.zeros(0, np.float32))


def liking(row, **more):
    return Query((Utterance("user", "", (row,), (row,)),), np.zeros(0, np.float32), np.arange(10) != row, **more)


def wishing(*wishes, text=""):
    return replace(described(text), wishes=wishes)


def titles(ranker, query, n):
    return [ranker.catalog[row].title for row in ranker.top(query, n)]


def term(ranked, kind):
    return next((part for part in ranked.contributions if part.kind == kind), None)


def sort(fact, direction):
    return Wish(only(Condition(fact, "sorted", sort=direction)), soft=True)


@pytest.mark.parametrize(
    ("text", "title", "words"),
    [
        ("someone is poisoned with Marzipan on a submarine", "Ember", ("poisoned", "Marzipan")),
        ("the one with pear trees", "Harrow", ("pear trees",)),
        ("I think there were zeppelins", "Quill", ("zeppelins",)),
    ],
)
def test_a_description_finds_its_item_and_names_only_the_words_that_matched(ranker, text, title, words):
    best, *others = ranker.rank(described(text), 10)
    assert (ranker.catalog[best.row].title, term(best, "match").shared) == (title, words)
    assert not any(term(one, "match") and term(one, "match").shared for one in others)


@pytest.mark.parametrize("text", ["something with the thing", "qwzx", "\ud800 ½ 🙂", " "])
def test_empty_words_match_nothing(ranker, text):
    assert not any(term(one, "match") for one in ranker.rank(described(text), 10))


def test_the_searched_texts_are_not_stored(library):
    assert not any(b"marzipan" in path.read_bytes() for path in library.path.iterdir())


@pytest.mark.parametrize(("liked", "alike"), [("Ingot", "Kestrel"), ("Kestrel", "Ingot"), ("Harrow", "Juniper")])
def test_related_items_and_shared_admirers_make_items_alike(ranker, book_rows, liked, alike):
    (best,) = ranker.rank(liking(book_rows[liked]), 1)
    assert (best.row, term(best, "item").label, term(best, "item").shared) == (book_rows[alike], liked, ())


def test_a_liked_item_names_what_the_two_share(ranker, book_rows):
    (best,) = ranker.rank(liking(book_rows["Tallow"]), 1)
    assert (best.row, term(best, "item").shared) == (book_rows["Brine"], ("lighthouse",))


def test_a_disliked_item_lowers_its_like_and_is_never_a_reason(ranker, book_rows):
    plain, wary = described(""), replace(described(""), disliked=(book_rows["Harrow"],))
    change = ranker.scores(wary) - ranker.scores(plain)
    assert set(np.argsort(change)[:2]) == {book_rows["Harrow"], book_rows["Juniper"]}
    assert not any(part.label == "Harrow" for one in ranker.rank(wary, 10) for part in one.contributions)


def test_the_bare_model_has_none_of_these_terms(ranker):
    query = replace(wishing(sort("pages", 1), text="marzipan"), wishes=(), bare=True)
    assert {part.kind for one in ranker.rank(query, 10) for part in one.contributions} <= {"prior", "message", "other"}


def test_a_sort_orders_the_list_with_unknown_values_last(ranker):
    ranked = ranker.rank(wishing(sort("pages", -1)), 10)
    assert [ranker.catalog.value("pages", one.row) for one in ranked] == [
        90,
        120,
        150,
        205,
        260,
        275,
        310,
        330,
        480,
        None,
    ]
    assert [one.score for one in ranked] == sorted((one.score for one in ranked), reverse=True)
    assert [bool(term(one, "sort")) for one in ranked] == [True] * 9 + [False]
    assert all(sum(part.value for part in one.contributions) == pytest.approx(one.score) for one in ranked)


def test_a_perfect_rating_from_two_readers_is_not_the_best(ranker):
    assert titles(ranker, wishing(sort("rating", 1)), 3) == ["Ember", "Harrow", "Tallow"]


def test_a_sort_keeps_to_the_description(ranker):
    assert titles(ranker, wishing(sort("pages", -1), text="bakery"), 1) == ["Ember"]


def test_a_wish_is_a_term_only_of_the_items_that_meet_it(ranker):
    topic, short = Condition(TOPIC, "deserts", ("desert",)), Condition("pages", "short", high=130)
    ranked = ranker.rank(wishing(Wish(only(topic), soft=True), Wish(only(short), soft=True)), 10)
    for kind, expected in ("topic", {"Fathom", "Gossamer"}), ("wish", {"Brine", "Juniper"}):
        assert {ranker.catalog[one.row].title for one in ranked if term(one, kind)} == expected


def test_steps_up_and_down_add_up(ranker, book_rows):
    more, less = (Wish(only(Condition("pages", "long", low=400)), stance) for stance in (Stance.MORE, Stance.LESS))
    start, up, twice, down = (ranker.scores(wishing(*w))[book_rows["Quill"]] for w in ([], [more], [more] * 2, [less]))
    assert up - start > 1
    assert (twice - up, start - down) == pytest.approx((up - start,) * 2, abs=1e-3)


def with_blend(library, out, **changes):
    write_folder(out, library.method, library.catalog, library.files() | {BLEND: Blend(**changes).dump()})
    return Ranker.open(ModelFolder.open(out))


def test_a_model_serves_by_its_own_settings(library, tmp_path):
    nothing = dict.fromkeys(Signal, (0,) * len(Situation))
    assert not with_blend(library, tmp_path / "model", weights=nothing).scores(described("marzipan")).any()
    assert json.loads(library.read(BLEND))["weights"].keys() == set(Signal)


def test_a_shortlist_finds_the_same_item(library, tmp_path):
    ranker = with_blend(library, tmp_path / "model", shortlist=1)
    assert titles(ranker, described("a lame bear"), 1) == ["Juniper"]
    assert titles(ranker, replace(described("a lame bear"), allowed=np.arange(10) == 3), 5) == ["Quill"]
    assert ranker.rank(replace(described("a lame bear"), allowed=np.zeros(10, dtype=bool)), 5) == []


def test_items_changed_without_training_are_found_by_their_words(library, book_rows, tmp_path):
    ember, harrow, juniper = (library.catalog[book_rows[title]] for title in ("Ember", "Harrow", "Juniper"))
    new = Item("new", "Lichen", facts={"keywords": ("glacier",)})
    items = [new, juniper, replace(ember, facts={**ember.facts, "keywords": ("regatta",)}), harrow]
    sources = [None, book_rows["Juniper"], book_rows["Ember"], book_rows["Harrow"]]
    revise(
        library, Catalog.of(items, [column.fact for column in library.catalog.facts.values()]), sources, tmp_path / "m"
    )
    ranker = Ranker.open(ModelFolder.open(tmp_path / "m"))

    def having(word):
        found = [(one.row, term(one, "match")) for one in ranker.rank(described(word), 4)]
        return [row for row, match in found if match and match.shared]

    assert [having(word) for word in ("glaciers", "regatta", "marzipan", "bakery", "smuggler")] == [
        [0],
        [2],
        [2],
        [],
        [],
    ]
    assert ranker.top(replace(liking(3), allowed=np.arange(4) != 3), 1) == [1]


@given(st.dictionaries(st.integers(0, 30_000) | st.sampled_from([4095, 8190]), st.integers(1, 15), max_size=30))
def test_postings_come_back_as_they_were_packed(library, levels):
    rows = np.array(sorted(levels), dtype=int)
    starts, postings = joined([packed(rows, np.array([levels[row] for row in rows], dtype=int))])
    index = replace(SearchIndex.load(library.checked(SEARCH)), starts=starts, postings=postings)
    found = dict(zip(*(part.tolist() for part in index.items_with(0)), strict=True))
    assert {row: level for row, level in found.items() if level} == levels


@given(st.booleans(), st.floats(0, 1), st.floats(0, 1), st.integers(0, 99), st.booleans(), st.booleans())
def test_a_request_is_a_mixture_of_the_situations(has_items, familiar, strength, words, recalling, overheard):
    shares = Blend().shares(Cues(has_items, familiar, strength, words, recalling, overheard))
    assert (len(shares), sum(shares)) == (len(Situation), pytest.approx(1))
    assert min(shares) >= 0


@given(st.integers(0, 999), st.integers(1, 6000), st.integers(1, 20), st.floats(0, 1))
def test_highest_agrees_with_sorting(seed, size, n, barred):
    rng = np.random.default_rng(seed)
    scores = np.where(rng.random(size) < barred, -np.inf, rng.integers(0, 500, size)).astype(np.float32)
    expected = [place for place in np.argsort(-scores, kind="stable")[:n] if np.isfinite(scores[place])]
    assert highest(scores, n).tolist() == expected
