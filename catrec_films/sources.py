"""The public data sets, each read into plain records."""

import csv
import io
import json
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from catrec_component.catalog.dialogue_file import redial_items
from catrec_component.catalog.naming import split_title
from catrec_component.errors import CatRecError
from catrec_films.rule_files import rules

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
    text: str = ""
    imdb: str = ""
    minutes: int | None = None
    count: int = 0  # ratings in MovieLens, mentions in ReDial, votes on IMDb


@dataclass(frozen=True)
class Details(Record):
    """A line of films.jsonl, which is merged from TMDB, IMDb, omdb.org and lists of awards. Its id is IMDb's."""

    released: str = ""  # an ISO date
    rating: float | None = None
    keywords: tuple[str, ...] = ()  # TMDB's
    further_keywords: tuple[str, ...] = ()  # omdb.org's, of which some are German
    subgenres: tuple[str, ...] = ()
    writers: tuple[str, ...] = ()
    language: str = ""
    countries: tuple[str, ...] = ()
    certificate: str = ""
    collection: str = ""  # TMDB's name for the series
    series: str = ""  # omdb.org's
    studios: tuple[str, ...] = ()
    won: tuple[str, ...] = ()
    nominated: tuple[str, ...] = ()
    poster: str = ""
    tagline: str = ""


@contextmanager
def archive_at(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
        raise CatRecError(f"Cannot read {path} ({error}): docs/training.md lists what it must hold.") from error


def _rows(archive: zipfile.ZipFile, member: str, delimiter: str = ",") -> Iterator[dict[str, str]]:
    return csv.DictReader(io.TextIOWrapper(archive.open(member), encoding="utf-8-sig", newline=""), delimiter=delimiter)


def _by_film(archive: zipfile.ZipFile, member: str, column: str) -> dict[str, list[str]]:
    values = defaultdict(list)
    for row in _rows(archive, member):
        if row[column]:
            values[row["movieId"]].append(row[column])
    return values


def movielens(folder: Path) -> list[Record]:
    with archive_at(folder / "film-facts.zip") as archive:
        minutes = _by_film(archive, "movies_runtime.csv", "runtimeMinutes")
        directors = _by_film(archive, "movie_directors.csv", "director")
    records = []
    with archive_at(folder / "movielens.zip") as archive:
        imdb = _by_film(archive, "ml-latest/links.csv", "imdbId")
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
                    imdb=f"tt{imdb[film][0]}" if imdb[film] else "",
                    minutes=next((int(value) for value in minutes[film] if value.isdigit()), None),
                    count=int(rated["count"]) if rated else 0,
                )
            )
    return records


def redial(folder: Path) -> list[Record]:
    with archive_at(folder / "redial.zip") as archive:
        return [Record(one.id, one.title, one.year, count=one.mentions) for one in redial_items(zipfile.Path(archive))]


def imdb_facts(folder: Path) -> dict[str, Record]:
    """By ReDial's id. Some of them describe another film of the same title."""
    with archive_at(folder / "film-facts.zip") as archive:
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
    with archive_at(folder / "wikipedia-films.zip") as archive:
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


def details(folder: Path) -> dict[str, Details]:
    with archive_at(folder / "films.zip") as archive:
        films = map(json.loads, archive.open("films.jsonl"))
        return {film["imdb_id"]: _details(film) for film in films}


def _details(film: dict[str, Any]) -> Details:
    def several(field: str) -> tuple[str, ...]:
        return tuple(film.get(field, ()))

    awards = film.get("awards", {})
    return Details(
        film["imdb_id"],
        film["title"],
        film.get("year"),
        aliases=(film["original_title"],) if "original_title" in film else (),
        genres=several("genres"),
        directors=several("directors"),
        cast=several("cast"),
        text=" ".join(dict.fromkeys(film[field] for field in ("overview", "outline") if field in film)),
        imdb=film["imdb_id"],
        minutes=film.get("runtime"),
        count=film.get("imdb_votes", 0),
        released=film.get("release_date", ""),
        rating=film.get("imdb_rating"),
        keywords=several("keywords"),
        further_keywords=several("keywords_omdb"),
        subgenres=several("subgenres"),
        writers=several("writers"),
        language=rules("corrections", "language").get(film["imdb_id"], film.get("language", "")),
        countries=several("countries"),
        certificate=film.get("certificate", ""),
        collection=film.get("collection", ""),
        series=film.get("series_omdb", ""),
        studios=several("studios"),
        won=tuple(awards.get("won", ())),
        nominated=tuple(awards.get("nominated", ())),
        poster=film.get("poster_path", ""),
        tagline=film.get("tagline", ""),
    )


def plots(folder: Path) -> dict[str, str]:
    """Wikipedia's plot summaries, by IMDb id."""
    with archive_at(folder / "plots.zip") as archive:
        return {film["imdb_id"]: film["plot"] for film in map(json.loads, archive.open("plots.jsonl"))}


def tags(folder: Path) -> dict[str, list[str]]:
    """What viewers have tagged each film with, by IMDb id."""
    found = defaultdict(list)
    with archive_at(folder / "tastes.zip") as archive:
        for row in _rows(archive, "tags.tsv", delimiter="\t"):
            found[row["imdb"]].append(row["tag"])
    return dict(found)
