"""The film table, from small made-up sources with the faults that the real ones have."""

import json
import zipfile

import pytest
from click.testing import CliRunner

from catrec_component.catalog.catalog_file import read_catalog
from catrec_component.cli import main

KITE = "<http://dbpedia.org/resource/Red_Kite_(1984_film)>"
FACTS = {"genre": ["horror"], "plot": "", "director": [], "star": [], "imdb_id": "tt0000002"}
SOURCES = {
    "redial.zip": {
        "movies_with_mentions.csv": "movieId,movieName,nbMentions\n10,The Red Kite  (1984),5\n11,Red Kite ,9\n"
        "12,Go (1995),3\n13,Owl Hours (2003),1\n"
    },
    "movielens.zip": {
        "ml-latest/movies.csv": 'movieId,title,genres\n1,"Red Kite, The (1984)",Drama\n'
        '2,"Red Kite, The (2010)",Horror\n'
        "3,Heron Street (1995),Crime\n4,Seldom Seen (1999),Drama\n5,Newest Wren (2023),Comedy\n",
        "ml-latest/links.csv": "movieId,imdbId\n1,0000001\n2,0000002\n3,0000003\n",
        "ml-latest/average_ratings.csv": "movieId,avg_rating,count\n1,3.456,900\n2,2,500\n3,4,800\n4,3,12\n5,3,12\n",
        "ml-latest/tags-small.csv": "movieId,tag\n3,Mafia\n",
    },
    "film-facts.zip": {
        "movies_runtime.csv": "movieId,runtimeMinutes\n1,91\n2,\n",
        "movie_directors.csv": "movieId,director\n1,Agnès Varda\n",
        "id2info.json": json.dumps(
            {
                "10": FACTS,  # the remake's
                "12": FACTS | {"imdb_id": "tt0000003"},  # another film's, of the same year
                "13": FACTS | {"imdb_id": "tt0000009", "genre": ["family"], "plot": "Two zombies chase a loan shark."},
            }
        ),
    },
    "wikipedia-films.zip": {
        "movies.json": json.dumps(
            [{"title": "The Red Kite", "year": 1984, "genres": [], "cast": ["Jane Birkin", "(voices)"]}]
        )
    },
    "dbpedia-films.zip": {
        "entity2id.json": json.dumps({KITE: 1, "<http://dbpedia.org/resource/Jim_Brown_(actor)>": 2}),
        "dbpedia_subkg.json": json.dumps({"1": [[69, 2]]}),
        "id2entity.jsonl": json.dumps({"10": KITE, "11": None}),
    },
}


@pytest.fixture(scope="module")
def films(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for name, members in SOURCES.items():
        with zipfile.ZipFile(folder / name, "w") as archive:
            for member, text in members.items():
                archive.writestr(member, text)
    run = CliRunner().invoke(main, ["films", str(folder), "--out", str(folder / "films.csv")])
    assert run.exit_code == 0, run.output
    return {item.id: item for item in read_catalog(folder / "films.csv", print)}


def test_each_known_film_stands_once(films):
    assert sorted(films) == ["10", "12", "13", "ml2", "ml3", "ml5"]
    assert films["10"].other_ids == ("11",)


def test_title_and_year_overrule_a_link_by_id(films):
    kite = films["10"]
    assert (kite.label, kite.categories, kite.minutes, kite.rating) == ("The Red Kite (1984)", ("Drama",), 91, 3.46)
    assert kite.link.endswith("/tt0000001/")
    assert (films["12"].categories, films["12"].link) == ((), "")


def test_people_and_keywords_come_from_every_source(films):
    assert films["10"].everyone == ("Agnès Varda", "Jane Birkin", "Jim Brown")
    assert (films["13"].categories, films["13"].keywords, films["ml3"].keywords) == (
        ("Children",),
        ("zombie",),
        ("mafia",),
    )


def test_a_missing_source_is_named(tmp_path):
    run = CliRunner().invoke(main, ["films", str(tmp_path)])
    assert (run.exit_code, len(run.output.splitlines())) == (1, 1)
    assert "film-facts.zip" in run.output
