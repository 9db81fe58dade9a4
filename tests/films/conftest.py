"""Small made-up sources, with the faults that the real ones have."""

import csv
import io
import json
import zipfile

import numpy as np
import pytest
from click.testing import CliRunner

from catrec_component.cli import main


def film(number, title, year, **fields):
    return {"imdb_id": f"tt{number:07}", "title": title, "year": year, "imdb_votes": 9000} | fields


def ratings():
    """Two people and three films, of which the table lacks the last."""
    file = io.BytesIO()
    np.savez(file, imdb=[1, 2, 999], indptr=[0, 2, 4], step=[0, 1, 1, 1], rating=[9, 4, 7, 8])
    return file.getvalue()


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


ENGLISH = {"language": "en", "countries": ["US"]}
OTTERS = {"collection": "Snow Otter Collection", "certificate": "PG", "genres": ["Animation", "Family"]} | ENGLISH
HAUNTED = {"genres": ["Horror"], "keywords": ["lighthouse", "ghost", "amused", "twist ending", "oslo, norway"]}
HAUNTED["writers"] = ["Stephen King", "Jane Birkin"]
DETAILS = [
    film(
        1,
        "The Red Kite",
        1984,
        overview="A postman trains a wounded hawk to carry letters across the marsh.",
        genres=["Drama", "Music"],
        language="fr",
        countries=["US", "FR"],
        certificate="GP",
        imdb_rating=7.1,
        original_title="Le Milan royal",
        poster_path="/kite.jpg",
        awards={"won": ["Razzie: worst picture", "Cannes: palme d'or"], "nominated": ["Oscar: best picture"]},
    ),
    film(2, "The Red Kite", 2010, overview="A keeper hears knocking in an empty lighthouse.", **HAUNTED),
    film(3, "Heron Street", 1995, genres=["Crime", "Family"], certificate="R", language="fr", countries=["FR"]),
    film(9, "Owl Hours", 2003, imdb_votes=40),
    film(10, "Wren Valley 4", 2023, imdb_votes=40),
    film(11, "Wren Valley", 1989, imdb_votes=40),
    film(20, "Snow Otter", 2024, overview="An otter sings.", keywords=["musical"], studios=["Pixar"], **OTTERS),
    film(21, "Otter Ahoy", 2025, overview="An otter sails.", keywords=["marvel cinematic universe (mcu)"], **OTTERS),
    film(22, "Dim Lamp", 2021, overview="Knocking wakes the keeper of a lighthouse.", certificate="NR", **HAUNTED),
    film(23, "Salt Stairs", 2022, overview="A ghost climbs a lighthouse.", certificate="TV-MA", **HAUNTED),
    film(24, "Hardly Known", 2022, imdb_votes=4999),
    film(25, "Fog Lane", 2015, overview="Two thieves in London.", language="en", countries=["GB", "US", "JP"]),
    film(26, "Dry County", 2016, overview="Two thieves in Texas.", language="en", countries=["US", "GB"]),
]
FACTS = {"genre": ["horror"], "plot": "", "director": [], "star": [], "imdb_id": "tt0000002"}
ARTICLE = {"title": "The Red Kite", "year": 1984, "genres": [], "extract": "By Agnès Varda."}
SOURCES = {
    "redial.zip": {
        "movies_with_mentions.csv": "movieId,movieName,nbMentions\n10,The Red Kite  (1984),5\n11,Red Kite ,9\n"
        "12,Go (1995),3\n13,Owl Hours (2003),1\n14,Wren Valley (1989),1\n"
    },
    "movielens.zip": {
        "ml-latest/movies.csv": 'movieId,title,genres\n1,"Red Kite, The (1984)",Drama\n'
        '2,"Red Kite, The (2010)",Horror\n'
        "3,Heron Street (1995),Crime\n4,Seldom Seen (1999),Drama\n5,Newest Wren (2023),Comedy\n",
        "ml-latest/links.csv": "movieId,imdbId\n1,0000001\n2,0000002\n3,0000003\n",
        "ml-latest/average_ratings.csv": "movieId,avg_rating,count\n1,3.456,900\n2,2,500\n3,4,800\n4,3,12\n5,3,12\n",
    },
    "film-facts.zip": {
        "movies_runtime.csv": "movieId,runtimeMinutes\n1,91\n2,\n",
        "movie_directors.csv": "movieId,director\n1,Agnès Varda\n",
        "id2info.json": json.dumps(
            {
                "10": FACTS,  # the remake's
                "12": FACTS | {"imdb_id": "tt0000003"},  # another film's, of the same year
                "13": FACTS | {"imdb_id": "tt0000009", "genre": ["family"], "star": ["Jim Brown"]},
                "14": FACTS | {"imdb_id": "tt0000010"},  # a late sequel's
            }
        ),
    },
    "wikipedia-films.zip": {"movies.json": json.dumps([ARTICLE | {"cast": ["Jane Birkin", "(voices)"]}])},
    "films.zip": {"films.jsonl": lines(DETAILS)},
    "plots.zip": {"plots.jsonl": lines([{"imdb_id": "tt0000023", "plot": "She counts the wet steps every night."}])},
    "tastes.zip": {"tags.tsv": "imdb\tsource\ttag\tweight\ntt0000003\tmpst\tneo noir\t1\n", "ratings.npz": ratings()},
    "requests.zip": {
        "recall-train.jsonl": lines(
            [{"title": "Old bird film", "text": "It brought the mail.", "imdb_id": "tt0000001"}]
        ),
        "narrative.jsonl": lines([{"request": "Anything eerie?", "answers": [{"imdb": "tt0000002"}, {"imdb": None}]}]),
    },
}
NOTES = {
    "part-1.txt": "tt0000001|A marsh postman turns a hurt hawk into his colleague.|gentle moving|slow|sad|animals2|9|"
    "birds, post office|Heron Street 1996; Snow Otter 2024; Never Made 1999; The Red Kite 1984\n"
    "tt0000002|Something raps on the door of a lonely beacon.|creepy scary|slow|open twist|frights3|16|"
    "ghosts, light-house|Le Milan royal 1984\n\n",
    "part-2.txt": "tt0000023|Alone, she counts the wet steps every night.|creepy|slow|sad|-|8|ghosts, lighthouses|\n"
    "tt0000020|A young otter finds her voice.|cosy|?|?|?|?|otters, rom-com|\n",
}


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for name, members in SOURCES.items():
        with zipfile.ZipFile(folder / name, "w") as archive:
            for member, text in members.items():
                archive.writestr(member, text)
    for name, text in NOTES.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="session")
def report(sources):
    """What `catrec films` prints. It writes films.csv beside the sources."""
    arguments = ["films", str(sources), "--notes", str(sources), "--out", str(sources / "films.csv")]
    run = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert run.exit_code == 0, run.output
    return run.output


@pytest.fixture(scope="session")
def films(sources, report):
    with (sources / "films.csv").open(encoding="utf-8", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}
