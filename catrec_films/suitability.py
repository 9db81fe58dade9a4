"""Certificates on one scale, and the youngest age that a film suits."""

from collections.abc import Collection

from catrec_films.note_file import Note
from catrec_films.sources import Details

# "NR", "Approved" and "Passed" say nothing about children. "GP" and "M" were earlier names of PG.
_CERTIFICATES = {
    **dict.fromkeys(("G", "TV-G", "TV-Y"), "G"),
    **dict.fromkeys(("PG", "GP", "M", "M/PG", "TV-PG", "TV-Y7", "TV-Y7-FV"), "PG"),
    **dict.fromkeys(("PG-13", "TV-14"), "PG-13"),
    **dict.fromkeys(("R", "TV-MA"), "R"),
    **dict.fromkeys(("NC-17", "X"), "NC-17"),
}
LOWEST_AGE = {"PG-13": 10, "R": 15, "NC-17": 18}  # that a note may give
_CAUTIOUS_AGE = {"PG-13": 14, "R": 17, "NC-17": 18}
_FIRST_YEAR_WITH_PG_13 = 1985  # until then, G and PG also covered much that is not for children
_HARSH_GENRES = {"Horror", "Thriller", "War", "Crime"}


def certificate(details: Details) -> str:
    return _CERTIFICATES.get(details.certificate, "")


def age(note: Note, rated: str, genres: Collection[str], year: int | None) -> int | None:
    """The note's age, but never one below what the certificate allows. Without a note, a cautious one."""
    if note.age is None:
        return cautious_age(rated, genres, year)
    return max(note.age, LOWEST_AGE.get(rated, 0))


def cautious_age(rated: str, genres: Collection[str], year: int | None) -> int | None:
    """Only a film that is both made for children and rated G or PG is taken to suit a child under ten."""
    if rated not in ("G", "PG"):
        return _CAUTIOUS_AGE.get(rated)
    old, harsh = (year or 0) < _FIRST_YEAR_WITH_PG_13, bool(_HARSH_GENRES.intersection(genres))
    if "Children" in genres and not harsh:
        return 6 if rated == "G" else 10 if old else 8 if "Animation" in genres else 9
    if rated == "G":
        return 12 if harsh else 10
    return (15 if harsh else 14) if old else (13 if harsh else 12)
