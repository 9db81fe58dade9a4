"""Languages, countries, studios, awards and series under the names that people use, from names.yml."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import yaml

from catrec_films.listing import Film
from catrec_films.matching import key
from catrec_films.sources import Details

_COLLECTION_SUFFIX = re.compile(r" \(.*\)| \[.*\]|( -)? (Collection|Collezione|Serisi|(?<!Up )Series)\b", re.IGNORECASE)
_UNIVERSES = {"Middle-earth", "Wizarding World"}  # these gather whole collections, which keep their own names too


@cache
def _names() -> dict[str, dict[str, str]]:
    names: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_name("names.yml").read_text("utf-8"))
    return names


@cache
def _matching(section: str, spelling: str) -> tuple[str, ...]:
    return tuple(str(name) for name, pattern in _names()[section].items() if re.fullmatch(pattern, spelling, re.I))


def _named(section: str, spellings: Iterable[str]) -> list[str]:
    """The section's names whose pattern matches any of the spellings, in the section's order."""
    found = {name for spelling in spellings for name in _matching(section, spelling)}
    return [name for name in map(str, _names()[section]) if name in found] if found else []


def language(details: Details) -> str:
    return _names()["languages"].get(details.language, "")


def countries(details: Details) -> list[str]:
    known = _names()["countries"]
    return list(dict.fromkeys(known[code] for code in details.countries if code in known))


def studios(film: Film) -> list[str]:
    return _named("studios", film.details.studios)


def awards(details: Details) -> list[str]:
    return _named("awards_won", details.won) + _named("awards_nominated", details.won + details.nominated)


def series(films: Sequence[Film]) -> Mapping[str, list[str]]:
    """Each film's series by its id, the smallest first. A series has at least two films in the table."""
    spelling: dict[str, str] = {}
    found = {}
    for film in films:
        collection = _COLLECTION_SUFFIX.sub("", film.details.collection)
        clues = [collection, film.details.series, f"title: {film.title}"]
        names = _named("series", clues + [f"keyword: {keyword}" for keyword in film.details.keywords])
        if collection and not set(_matching("series", collection)) - _UNIVERSES:
            names.append(collection)
        found[film.id] = list(dict.fromkeys(spelling.setdefault(key(name), name) for name in names))
    sizes = Counter(name for names in found.values() for name in names)
    return {
        film: sorted((name for name in names if sizes[name] > 1), key=sizes.__getitem__)
        for film, names in found.items()
    }
