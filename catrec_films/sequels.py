"""Which films are sequels or prequels."""

import re

from catrec_films.joining import key
from catrec_films.listing import Film
from catrec_films.material import Material
from catrec_films.rule_files import rules

_FOLLOWS = {"sequel", "prequel"}
_STARTS_ANEW = {"remake", "reboot"}
_THEMATIC = re.compile(r"trilog|documentaries|universe|untold stories|grindhouse", re.IGNORECASE)


def sequels(material: Material) -> dict[str, str]:
    """By the film's id: "yes", "no", or empty where next to nothing is known of the film."""
    first: dict[str, Film] = {}
    for film in sorted(material.films, key=lambda film: (film.year or 9999, film.details.released)):
        first.setdefault(film.details.collection, film)
    answers = {}
    for film in material.films:
        tags = set(material.note(film).themes or film.details.keywords)
        follows = tags & _FOLLOWS or (_continues(film, first[film.details.collection]) and not tags & _STARTS_ANEW)
        if follows and film.imdb not in rules("corrections", "not_sequels"):
            answers[film.id] = "yes"
        else:
            answers[film.id] = "no" if tags or film.details.text else ""
    return answers


def _continues(film: Film, first: Film) -> bool:
    """Some collections gather films on one theme, or remakes and namesakes."""
    collection = film.details.collection
    if not collection or _THEMATIC.search(collection):
        return False
    return key(film.title) not in (key(first.title), key(collection.removesuffix(" Collection")))
