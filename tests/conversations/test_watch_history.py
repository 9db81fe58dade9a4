"""What a watch history does to a conversation with the shipped model."""

import json
import tracemalloc

import pytest
from click.testing import CliRunner

from catrec_component import CatRecError, Turn
from catrec_component.catalog.seen_file import MAX_BYTES
from catrec_component.cli import main
from catrec_component.cli.history_option import read_history
from catrec_component.conversation import Command, SeenList

SCARY = ["Alien,1979", "The Thing,1982", "Halloween,1978", "Hereditary,2018", "Scream,1996"]
TENDER = ["Notting Hill,1999", "Pretty Woman,1990", "Love Actually,2003", "The Notebook,2004", "About Time,2013"]


def table(loved, hated=()):
    return "\n".join(["Name,Year,Rating", *(f"{one},5" for one in loved), *(f"{one},1" for one in hated)]).encode()


def bring(chat, seen):
    chat.turns.append(Turn("user", seen=seen))
    chat.turns.append((answer := chat.recommender.answer(chat.turns)).turn)
    return answer


@pytest.mark.parametrize(
    ("loved", "hated", "liked", "other"), [(SCARY, TENDER, "Horror", "Romance"), (TENDER, SCARY, "Romance", "Horror")]
)
def test_ratings_shape_the_percentages_the_picks_and_the_reasons(chat, films, loved, hated, liked, other):
    assert "10 from my catalogue" in bring(chat, films.read_history(table(loved, hated)).seen).text
    assert chat.taste.moved
    assert chat.taste.preferences[liked] > 3 * chat.taste.preferences[other]
    picks = films.recommend(chat.turns, 5).items
    assert sum(liked in one.item.categories for one in picks) >= 4
    for one in picks:
        assert one.score == pytest.approx(sum(term.value for term in one.contributions))
    said = " ".join(one.explanation for one in picks)
    assert any(f"you rated {title.replace(',', ' (')}) 5 stars" in said for title in loved)
    assert not any(title.split(",")[0] in said for title in hated)


def test_what_was_seen_is_not_offered_until_the_history_is_removed(chat, films):
    ids = tuple(one.item.id for one in films.recommend("a western", 50).items)
    bring(chat, SeenList.from_dict(ids))
    for messages in (["a western"], ["forget that", "a western"], [Command("reset"), "five westerns"]):
        assert {one.item.id for one in chat.say(*messages).result.items}.isdisjoint(ids)
    assert "removed" in bring(chat, SeenList()).text
    assert chat.say("a western").result.items[0].item.id in ids


def test_a_history_may_come_with_a_message_as_json(films):
    first = films.recommend("a western").items[0].item.id
    turn = {"speaker": "user", "text": "a western", "seen": {"ids": [first, "unknown"], "ratings": [8, None]}}
    assert Turn.from_dict(json.loads(json.dumps(Turn.from_dict(turn).to_dict()))).seen.scale == 10
    (other,) = films.recommend([turn]).items
    assert other.item.id != first
    assert "Western" in other.item.categories


@pytest.mark.parametrize(
    "seen",
    ["1", [None], *({"ids": ["1"], "ratings": ratings, "scale": 5} for ratings in ([], ["5"], [6], [float("nan")]))],
)
def test_a_malformed_history_is_refused(seen):
    with pytest.raises(CatRecError, match="watch history"):
        SeenList.from_dict(seen)


def test_accepted_items_are_listed_until_they_are_turned_down(chat, films):
    first, second = (one.item.id for one in chat.say("two westerns").result.items)
    chat.say(Command("accept", second), Command("accept", first), Command("accept", first), Command("reset"))
    assert [item.id for item in films.accepted(chat.turns)] == [second, first]
    chat.say(Command("dislike", second))
    assert [item.id for item in films.accepted(chat.turns)] == [first]


def test_the_command_reads_no_more_of_a_file_than_the_limit(tmp_path, films):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(20 * MAX_BYTES)
    films.read_history(table(SCARY))  # builds the index of titles, which is not to be counted
    tracemalloc.start()
    try:
        with pytest.raises(CatRecError, match="over the limit"):
            read_history(tmp_path / "huge.csv", films)
        _, most_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most_bytes < 2 * MAX_BYTES


def test_the_command_says_what_did_not_match(tmp_path):
    (tmp_path / "ratings.csv").write_bytes(table([*SCARY, "A Title of Nobody,2001"]))
    result = CliRunner().invoke(main, ["recommend", "--history", str(tmp_path / "ratings.csv")])
    assert "Matched 5 of 6 titles, 5 with a rating. Not in the catalogue: A Title of Nobody (2001)" in result.output
    assert "you rated" in result.output


@pytest.mark.parametrize("message", ["forget my history", "pls remove the letterboxd ratings i uploaded"])
def test_a_typed_wish_to_remove_it_is_told_that_nothing_was_removed(chat, films, message):
    bring(chat, films.read_history(table(SCARY)).seen)
    answer = chat.say(message)
    assert "5 from my catalogue" in answer.text
    assert "cannot bring or remove" in answer.text
    assert answer.result is None
