"""A film's genres among MovieLens's 19: MovieLens's own, mended from the other sources."""

from collections.abc import Iterable

from catrec_films.listing import Film
from catrec_films.note_file import Note
from catrec_films.suitability import certificate

GENRES = (
    *("Action", "Adventure", "Animation", "Children", "Comedy", "Crime", "Documentary", "Drama", "Fantasy"),
    *("Film-Noir", "Horror", "IMAX", "Musical", "Mystery", "Romance", "Sci-Fi", "Thriller", "War", "Western"),
)
_GENRE_OF = {genre.lower(): genre for genre in GENRES} | {
    "family": "Children",
    "animated": "Animation",
    "science fiction": "Sci-Fi",
    "noir": "Film-Noir",
}
# People refuse these outright, so TMDB's word is enough for them even where it lists them last.
_DECISIVE = {"Animation", "Children", "Documentary", "Horror"}
_OLDEST_CHILD = 10
_NOIR_YEARS = range(1940, 1960)


def genres(film: Film, note: Note) -> list[str]:
    second = _known(film.details.genres)
    if film.lens.genres:
        found = {*film.lens.genres, *second[:2], *_DECISIVE.intersection(second)}
    else:
        found = set(second or _known(film.facts.genres + film.article.genres))
        if "film noir" in film.details.keywords + note.themes and film.year in _NOIR_YEARS:
            found.add("Film-Noir")
    verdicts = {
        "Children": _is_for_children(film, note, found),
        "Horror": "Horror" in second or ("Horror" in found and not _is_harmless(note)),
        "Musical": _is_musical(film, note),
    }
    return [genre for genre in GENRES if verdicts.get(genre, genre in found)]


def _known(names: Iterable[str]) -> list[str]:
    return [_GENRE_OF[name.lower()] for name in names if name.lower() in _GENRE_OF]


def _is_harmless(note: Note) -> bool:
    return all(note.content.get(kind) in ("none", "mild") for kind in ("frights", "gore"))


def _is_musical(film: Film, note: Note) -> bool:
    """TMDB's "Music" also covers films about musicians, and so at times does MovieLens's "Musical"."""
    details = film.details
    if any(name.lower().endswith("musical") for name in details.subgenres + note.themes):
        return True
    if "Music" in details.genres and note.themes:
        return "Musical" in film.lens.genres and not {"true story", "biopic"}.intersection(note.themes)
    tagged = "musical" in details.keywords
    listed = "Musical" in film.article.genres + film.facts.genres + details.genres
    if "Animation" in details.genres and (tagged or listed):
        return True
    return "Musical" in film.lens.genres or (tagged and (listed or "Music" in details.genres))


def _is_for_children(film: Film, note: Note, found: set[str]) -> bool:
    """TMDB's "Family" is also given to dramas about families, so the age or the certificate must agree."""
    rated = certificate(film.details)
    if rated in ("R", "NC-17"):
        return False
    if note.age is not None:
        both_say_so = "Children" in film.lens.genres and "Family" in film.details.genres
        oldest = _OLDEST_CHILD + 1 if both_say_so else _OLDEST_CHILD
        return ("Children" in found and note.age <= oldest) or ("Animation" in found and note.age < _OLDEST_CHILD)
    agreed = "Children" in film.lens.genres or rated in ("G", "PG") or (not rated and "Animation" in found)
    return "Children" in found and agreed
