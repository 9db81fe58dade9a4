"""The public data sets, each read into plain records."""

import csv
import io
import json
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from catrec_component.catalog.naming import split_title
from catrec_component.errors import CatRecError

_CAST, _DIRECTOR, _DISTRIBUTOR = 69, 122, 183  # DBpedia's relations, which come without names
# MovieLens lists these under a working title.
_RELEASED_AS = {
    "122912": "Avengers: Infinity War (2018)",
    "122914": "Avengers: Endgame (2019)",
    "122926": "Spider-Man: Homecoming (2017)",
}


@dataclass(frozen=True)
class Record:
    """What one source says of one film."""

    id: str
    title: str = ""
    year: int | None = None
    aliases: tuple[str, ...] = ()
    genres: tuple[str, ...] = ()
    directors: tuple[str, ...] = ()
    cast: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    text: str = ""
    imdb: str = ""
    minutes: int | None = None
    rating: float | None = None
    count: int = 0  # ratings in MovieLens, mentions in ReDial


@contextmanager
def _archive(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
        raise CatRecError(f"Cannot read {path} ({error}): docs/training.md lists what it must hold.") from error


def _rows(archive: zipfile.ZipFile, member: str) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.TextIOWrapper(archive.open(member), encoding="utf-8-sig", newline=""))


def _by_film(archive: zipfile.ZipFile, member: str, column: str) -> dict[str, list[str]]:
    values = defaultdict(list)
    for row in _rows(archive, member):
        if row[column]:
            values[row["movieId"]].append(row[column])
    return values


def movielens(folder: Path) -> list[Record]:
    with _archive(folder / "film-facts.zip") as archive:
        minutes = _by_film(archive, "movies_runtime.csv", "runtimeMinutes")
        directors = _by_film(archive, "movie_directors.csv", "director")
    records = []
    with _archive(folder / "movielens.zip") as archive:
        imdb = _by_film(archive, "ml-latest/links.csv", "imdbId")
        tags = _by_film(archive, "ml-latest/tags-small.csv", "tag")
        ratings = {row["movieId"]: row for row in _rows(archive, "ml-latest/average_ratings.csv")}
        for row in _rows(archive, "ml-latest/movies.csv"):
            film, rated = row["movieId"], ratings.get(row["movieId"])
            title, year, aliases = split_title(_RELEASED_AS.get(film, row["title"]))
            records.append(
                Record(
                    film,
                    title,
                    year,
                    tuple(aliases),
                    genres=tuple(g for g in row["genres"].split("|") if g != "(no genres listed)"),
                    directors=tuple(directors[film]),
                    tags=tuple(tags[film]),
                    imdb=f"tt{imdb[film][0]}" if imdb[film] else "",
                    minutes=next((int(value) for value in minutes[film] if value.isdigit()), None),
                    rating=round(float(rated["avg_rating"]), 2) if rated else None,
                    count=int(rated["count"]) if rated else 0,
                )
            )
    return records


def redial(folder: Path) -> list[Record]:
    """ReDial's films. They keep their titles as they are, less the year."""
    records = []
    with _archive(folder / "redial.zip") as archive:
        for row in _rows(archive, "movies_with_mentions.csv"):
            name = " ".join(unquote(row["movieName"]).split())
            dated = re.fullmatch(r"(.+?) ?\((\d{4})\)", name)
            title, year = (dated[1], int(dated[2])) if dated else (name, None)
            records.append(Record(row["movieId"], title, year, count=int(row["nbMentions"])))
    return records


def imdb_facts(folder: Path) -> dict[str, Record]:
    """By ReDial's id. Some of them describe another film of the same title."""
    with _archive(folder / "film-facts.zip") as archive:
        return {
            film: Record(
                film,
                genres=tuple(facts["genre"] or ()),
                directors=tuple(facts["director"] or ()),
                cast=tuple(facts["star"] or ()),
                text=facts["plot"] or "",
                imdb=facts["imdb_id"] or "",
            )
            for film, facts in json.loads(archive.read("id2info.json")).items()
        }


def wikipedia(folder: Path) -> list[Record]:
    with _archive(folder / "wikipedia-films.zip") as archive:
        films = [
            film for name in archive.namelist() if name.endswith(".json") for film in json.loads(archive.read(name))
        ]
        return [
            Record(
                film.get("href") or "",
                film["title"],
                film["year"],
                genres=tuple(film["genres"]),
                cast=tuple(film["cast"]),
                text=film.get("extract") or "",
            )
            for film in films
        ]


def dbpedia(folder: Path) -> dict[str, Record]:
    """By ReDial's id. The year is that in the page's name, if any; the tags are the distributors."""
    with _archive(folder / "dbpedia-films.zip") as archive:
        numbers = json.loads(archive.read("entity2id.json"))
        graph = json.loads(archive.read("dbpedia_subkg.json"))
        pages = json.loads(archive.read("id2entity.jsonl"))
    names = {number: _page_name(page) for page, number in numbers.items()}
    records = {}
    for film, page in pages.items():
        linked = defaultdict(list)
        for relation, target in graph.get(str(numbers.get(page)), ()):
            linked[relation].append(names.get(target, ""))
        year = re.search(r"\((\d{4})_", page or "")
        records[film] = Record(
            film,
            year=int(year[1]) if year else None,
            directors=tuple(linked[_DIRECTOR]),
            cast=tuple(linked[_CAST]),
            tags=tuple(linked[_DISTRIBUTOR]),
        )
    return records


def _page_name(page: str) -> str:
    return re.sub(r"_\(.*\)$|__\d+$", "", unquote(page.strip("<>").rpartition("/resource/")[2])).replace("_", " ")
