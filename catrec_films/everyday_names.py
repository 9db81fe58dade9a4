"""Languages, studios, awards and series under the names that people use, from names.yml."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from catrec_films.joining import key
from catrec_films.listing import Film
from catrec_films.note_file import Note
from catrec_films.rule_files import rules
from catrec_films.sources import Details

_COLLECTION_SUFFIX = re.compile(r" \(.*\)| \[.*\]|( -)? (Collection|Collezione|Serisi|(?<!Up )Series)\b", re.IGNORECASE)
_UNIVERSES = {"Middle-earth", "Wizarding World"}  # these gather whole collections, which keep their own names too


@cache
def _matching(section: str, spelling: str) -> tuple[str, ...]:
    return tuple(name for name, pattern in rules("names", section).items() if re.fullmatch(pattern, spelling, re.I))


def _named(section: str, spellings: Iterable[str]) -> list[str]:
    """The section's names whose pattern matches any of the spellings, in the section's order."""
    found = {name for spelling in spellings for name in _matching(section, spelling)}
    return [name for name in rules("names", section) if name in found] if found else []


def language(details: Details) -> str:
    return str(rules("names", "languages").get(details.language, ""))


def studios(film: Film, note: Note) -> list[str]:
    keywords = [f"keyword: {keyword}" for keyword in film.details.keywords + note.themes]
    released = [
        studio
        for studio, films in rules("names", "released_by").items()
        if any(f"{film.title} {(film.year or 0) + off}" in films for off in (-1, 0, 1))
    ]
    return list(dict.fromkeys(released + _named("studios", [*film.details.studios, *keywords])))


def awards(details: Details) -> list[str]:
    return _named("awards_won", details.won) + _named("awards_nominated", details.won + details.nominated)


def series(films: Sequence[Film]) -> Mapping[str, list[str]]:
    """Each film's series by its id, the smallest first. A series has at least two films in the table."""
    spelling: dict[str, str] = {}
    found = {}
    for film in films:
        collection = _COLLECTION_SUFFIX.sub("", film.details.collection)
        clues = [collection, film.details.series, f"title: {film.title}"]
        own = _named("series", clues + [f"keyword: {keyword}" for keyword in film.details.keywords])
        if collection and not set(_matching("series", collection)) - _UNIVERSES:
            own.append(collection)
        found[film.id] = list(dict.fromkeys(spelling.setdefault(key(name), name) for name in own))
    sizes = Counter(name for own in found.values() for name in own)
    return {
        film: sorted((name for name in own if sizes[name] > 1), key=sizes.__getitem__) for film, own in found.items()
    }
