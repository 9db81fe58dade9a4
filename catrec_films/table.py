"""The film table: one row for each film, in the form that `catrec train` reads."""

import csv
from collections.abc import Sequence
from pathlib import Path

from catrec_component.catalog.writing import written_whole
from catrec_films import everyday_names, suitability
from catrec_films.estimates import Estimate, estimate_feel
from catrec_films.film_people import People
from catrec_films.genres import genres
from catrec_films.joining import ByTitle
from catrec_films.keywords import Keywords
from catrec_films.material import Material
from catrec_films.note_file import CONTENT
from catrec_films.origins import Origins
from catrec_films.sequels import sequels
from catrec_films.sources import Record

Row = dict[str, str | int | float | Sequence[str] | None]

_POSTERS = "https://image.tmdb.org/t/p/w342"


def build_table(material: Material) -> list[Row]:
    films = material.films
    people, keywords, series = People(films), Keywords(films, material.notes), everyday_names.series(films)
    origins, related, is_sequel = Origins(films), related_films(material), sequels(material)
    estimates = estimate_feel(material)
    rows: list[Row] = []
    for film in films:
        note, details, estimate = material.note(film), film.details, estimates.get(film.id, Estimate())
        categories, certificate = genres(film, note), suitability.certificate(details)
        plot = material.plot(film)
        tags = [*details.keywords, *details.further_keywords, *material.tags.get(film.imdb, ())]
        rows.append(
            {
                "id": film.id,
                "other_ids": [entry.id for entry in film.same],
                "title": film.title,
                "aliases": film.titles[1:],
                "year": film.year,
                "categories": categories,
                "creators": people.directors(film),
                "people": people.cast(film),
                "keywords": keywords.of(film, note),
                "minutes": details.minutes or film.lens.minutes,
                "rating": details.rating,
                "votes": details.count or None,
                "description": note.premise,
                "link": film.imdb and f"https://www.imdb.com/title/{film.imdb}/",
                "image": details.poster and _POSTERS + details.poster,
                "language": everyday_names.language(details),
                "countries": origins.countries(film, plot),
                "certificate": certificate,
                "age": suitability.age(note, certificate, categories, film.year),
                "series": series[film.id],
                "sequel": is_sequel[film.id],
                "studios": everyday_names.studios(film, note),
                "awards": everyday_names.awards(details),
                "subgenres": details.subgenres,
                "moods": note.moods,
                "estimated moods": estimate.moods,
                "pace": note.pace or estimate.pace,
                "ending": note.ending,
                **{heading: note.content.get(heading) for heading in CONTENT.values()},
                "related": related[film.id],
                "search_overview": details.text or film.facts.text or film.article.text,
                "search_plot": plot,
                "search_tags": ", ".join(dict.fromkeys(tags)),
            }
        )
    return rows


def related_films(material: Material) -> dict[str, list[str]]:
    """For each film's id, the ids of those films of the table that its note names as alike."""
    titles = ByTitle(
        Record(film.id, film.title, year, tuple(film.titles), count=film.details.count)
        for film in material.films
        for year in {film.year, film.details.year}
    )
    related = {}
    for film in material.films:
        found = (titles.dated([title], year) for title, year in material.note(film).alike)
        related[film.id] = list(dict.fromkeys(other.id for other in found if other and other.id != film.id))
    return related


def write_table(rows: Sequence[Row], path: Path) -> None:
    """The file appears whole or not at all."""
    with written_whole(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        for row in rows:
            writer.writerow(
                {name: "|".join(cell) if isinstance(cell, list | tuple) else cell for name, cell in row.items()}
            )
