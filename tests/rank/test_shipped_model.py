"""A floor for the shipped film model, through the whole recommender. The figures are in docs/results.md."""

import sys
from collections import Counter

import numpy as np
import pytest

from benchmarks.cases import one_liners
from catrec_component.catalog.folder import ModelFolder
from catrec_component.evaluation.bot_recall import measure_hits
from catrec_component.rank.ranker import Ranker
from catrec_component.resources import SHIPPED_MODEL
from catrec_component.types import Query, Utterance


@pytest.fixture(scope="module")
def ranker():
    return Ranker.open(ModelFolder.open(SHIPPED_MODEL))


def offered(films, text, n):
    return [one.item for one in films.recommend(text, n).items]


def liking(ranker, label, **more):
    catalog = ranker.catalog
    row = next(row for row in range(len(catalog)) if catalog.label(row) == label)
    utterances = (Utterance("user", "I loved it", (row,), (row,)),)
    return Query(utterances, ranker.preferences(utterances), np.arange(len(catalog)) != row, **more)


def test_famous_films_are_found_from_one_line(films):
    hits = measure_hits(films, [case for half in one_liners(films.catalog) for case in half])
    assert hits.recall(1) >= 85
    assert hits.recall(3) >= 92


@pytest.mark.parametrize(
    ("liked", "fact", "value"),
    [
        ("Midsommar", "categories", "Horror"),
        ("3 Idiots", "countries", "India"),
        ("Toy Story", "categories", "Animation"),
        ("Ip Man", "keywords", "martial arts"),
        ("Notting Hill", "categories", "Romance"),
        ("Knives Out", "categories", "Mystery"),
    ],
)
def test_most_of_five_like_a_film_are_of_its_kind(films, liked, fact, value):
    items = offered(films, f"something like {liked}", 5)
    assert sum(value in (item.categories if fact == "categories" else item.facts[fact]) for item in items) >= 4


def test_what_two_films_are_said_to_share_is_true_of_both(ranker):
    query = liking(ranker, "Alien (1979)")
    alien = ranker.catalog[query.utterances[0].liked[0]]
    shared = [(one.row, part.shared) for one in ranker.rank(query, 20) for part in one.contributions if part.shared]
    assert len(shared) >= 15
    for row, values in shared:
        for item in alien, ranker.catalog[row]:
            assert set(values) <= {one for facts in item.facts.values() if isinstance(facts, tuple) for one in facts}


def test_openings_get_well_loved_films_and_not_all_the_same_one(films):
    genres = "comedy", "thriller", "drama", "western", "musical", "horror film", "war film", "fantasy", "romance"
    firsts = [offered(films, f"I feel like a {genre}", 1)[0] for genre in genres]
    assert min(item.rating for item in firsts) >= 7
    assert min(item.votes for item in firsts) >= 100_000
    assert max(Counter(item.id for item in firsts).values()) <= 2


def test_the_bot_does_not_live_in_the_years_of_its_dialogues(films):
    years = [item.year for text in ("a thriller", "a comedy", "an action film") for item in offered(films, text, 50)]
    assert sum(2016 <= year <= 2018 for year in years) < len(years) / 4
    assert max(years) > 2020


@pytest.mark.parametrize(
    ("liked", "expected"),
    [
        ("Toy Story (1995)", {"Toy Story 2", "Finding Nemo", "Monsters, Inc."}),
        ("The Conjuring (2013)", {"Insidious", "Annabelle", "The Conjuring 2"}),
        ("The Hangover (2009)", {"Bridesmaids", "Superbad", "Step Brothers"}),
    ],
)
def test_the_bare_model_has_learned_from_the_dialogues(ranker, liked, expected):
    titles = {ranker.catalog[row].title for row in ranker.top(liking(ranker, liked, bare=True), 20)}
    assert len(expected & titles) >= 2


def test_ranking_keeps_its_references_to_none(ranker):
    query = liking(ranker, "Alien (1979)")
    ranker.rank(query, 1)
    before = sys.getrefcount(None)
    for _ in range(500):
        ranker.rank(query, 1)
    assert sys.getrefcount(None) > before - 250


def test_the_model_folder_stays_small():
    sizes = [path.stat().st_size for path in SHIPPED_MODEL.iterdir()]
    assert sum(sizes) < 58e6
    assert max(sizes) < 45e6
