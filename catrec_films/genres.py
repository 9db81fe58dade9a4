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
_OLDEST_CHILD = 11
_NOIR_YEARS = range(1940, 1960)


def genres(film: Film, note: Note) -> list[str]:
    second = _known(film.details.genres)
    if film.lens.genres:
        found = {*film.lens.genres, *second[:2], *_DECISIVE.intersection(second)}
    else:
        found = set(second or _known(film.facts.genres + film.article.genres))
        if "film noir" in film.details.keywords + note.themes and film.year in _NOIR_YEARS:
            found.add("Film-Noir")
    if _is_musical(film, note):
        found.add("Musical")
    if not _may_be_for_children(film, note):
        found.discard("Children")
    return [genre for genre in GENRES if genre in found]


def _known(names: Iterable[str]) -> list[str]:
    return [_GENRE_OF[name.lower()] for name in names if name.lower() in _GENRE_OF]


def _is_musical(film: Film, note: Note) -> bool:
    """TMDB's "Music" also covers films about musicians, so it counts only beside another hint."""
    if any(name.lower().endswith("musical") for name in film.details.subgenres + note.themes):
        return True
    hints = ["musical" in film.details.keywords, "Musical" in film.article.genres + film.facts.genres]
    return sum(hints) + any(genre in film.details.genres for genre in ("Music", "Animation")) >= 2


def _may_be_for_children(film: Film, note: Note) -> bool:
    """TMDB's "Family" is also given to dramas about families."""
    rated = certificate(film.details)
    if rated in ("R", "NC-17"):
        return False
    if note.age is not None:
        return note.age <= _OLDEST_CHILD
    return "Children" in film.lens.genres or rated in ("G", "PG") or (not rated and "Animation" in film.details.genres)
