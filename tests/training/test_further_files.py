"""The ratings and the requests that `catrec train` can be given."""

import pytest

from catrec_component.catalog.item_table import Catalog, Item
from catrec_component.catalog.request_file import AnsweredRequest, read_requests
from catrec_component.errors import CatRecError
from catrec_component.rank.search_words import key_of
from catrec_component.training.ratings import read_ratings, taste_neighbours
from catrec_component.training.settings import Indexing
from catrec_component.training.word_counts import WordCounts

CATALOG = Catalog.of(Item(name, name.title()) for name in ("ash", "beech", "cedar", "hit"))


def written(tmp_path, content):
    (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / "file"


@pytest.mark.parametrize("header", ["", "\ufeffuser,item,rating,date\n"])
def test_a_like_is_a_rating_at_or_above_the_users_own_mean(tmp_path, header):
    rows = "kind,ash,10\nkind,beech,8\n\nharsh,ash,1\nharsh,beech,2.5,today\nharsh,oak,3\n"
    warnings = []
    likes = read_ratings(written(tmp_path, header + rows), CATALOG, warnings.append)
    assert likes.toarray().tolist() == [[1, 0, 0, 0], [0, 1, 0, 0]]
    assert "'oak'" in warnings[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("u,oak,3", "rates no item"),
        ("u,ash,3\nu,beech,great", "row 2"),
        ("u,ash,3\nu,beech,nan", "row 2"),
        ("u,ash,3\nu", "row 2"),
        (b"\xff\xfe", "Cannot read"),
    ],
)
def test_faulty_ratings_name_the_cause(tmp_path, content, cause):
    with pytest.raises(CatRecError, match=cause):
        read_ratings(written(tmp_path, content), CATALOG, print)


def test_the_nearest_by_taste_is_not_what_everybody_likes(tmp_path):
    likes = [("ash", "beech", "hit")] * 15 + [("ash", "hit")] * 5 + [("cedar", "hit")] * 300
    rows = "\n".join(f"{user};{item};1" for user, items in enumerate(likes) for item in items)
    neighbours = taste_neighbours(read_ratings(written(tmp_path, rows), CATALOG, pytest.fail), Indexing())
    assert neighbours[0].argmax() == 1


def test_requests(tmp_path):
    lines = '{"description": "tall", "items": ["ash", "oak"]}\n\n{"request": "any", "items": ["cedar", "ash"]}'
    warnings = []
    requests = read_requests(written(tmp_path, lines), CATALOG, warnings.append)
    assert requests == [AnsweredRequest("tall", (0,), True), AnsweredRequest("any", (2, 0), False)]
    assert len(warnings) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "names no item"),
        ("[1]", "line 1"),
        ('\n{"request": "a"}', "line 2"),
        ('{"request": 1, "items": []}', "line 1"),
    ],
)
def test_faulty_requests_name_the_cause(tmp_path, content, cause):
    with pytest.raises(CatRecError, match=cause):
        read_requests(written(tmp_path, content), CATALOG, print)


def test_requests_silence_a_word_that_never_points_to_the_answer():
    catalog = Catalog.of(Item(str(number), f"Item {number}") for number in range(50))
    plots = {"search_plot": ["dragon", "remember", *[""] * 48]}

    def weights(requests):
        words = WordCounts(catalog, plots, requests)
        found = words.query_weights(Indexing())
        return [found[words.keys.tolist().index(key_of(word))] for word in ("dragon", "remember")]

    dragon, remember = weights([])
    assert dragon == remember > 0.9
    dragon, remember = weights([AnsweredRequest("I remember a dragon", (0,), False)] * 60)
    assert dragon > 0.9 > 0.2 > remember
