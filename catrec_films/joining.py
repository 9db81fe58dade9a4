"""Which records describe the same film. Where sources disagree, title and year decide."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rapidfuzz import fuzz

from catrec_films.sources import Record

REDIAL_COLLECTED = 2018
_SUBTITLE = re.compile(r"(:| and the ).*")
_NUMERALS = {"ii": "2", "iii": "3", "iv": "4", "two": "2", "three": "3"}
# MovieLens's id for those of ReDial's films whose two titles no rule brings together.
_KNOWN_LINKS = {
    "79824": "130490",  # Insurgent
    "98271": "169948",  # Demain tout commence
    "100447": "3434",  # Death Wish V
    "116577": "135141",  # Allegiant
    "121453": "2027",  # Mafia!
    "139923": "1640",  # How to Be a Player
    "144621": "89864",  # 50/50
    "150861": "81535",  # Saw 3D
    "169662": "93272",  # The Lorax
    "200864": "168266",  # T2 Trainspotting
    "202693": "1151",  # Faust
}


def key(name: str) -> str:
    """A title or a person's name without what sources spell differently."""
    plain = unicodedata.normalize("NFKD", name.replace("&", " and ")).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", re.sub(r"^(the|an?) ", "", plain))
    return "".join(_NUMERALS.get(word, word) for word in words) or name


class ByTitle:
    def __init__(self, records: Iterable[Record]) -> None:
        self._records = defaultdict(list)
        for record in records:
            for name in {key(title) for title in (record.title, *record.aliases)}:
                self._records[name].append(record)

    def named(self, title: str) -> list[Record]:
        return self._records.get(key(title), [])

    def dated(self, titles: Iterable[str], year: int | None) -> Record | None:
        """The best known film of that title and year; sources differ by a year on festival releases."""
        near = [record for title in titles for record in self.named(title) if years_apart(record.year, year) <= 1]
        return max(near, key=lambda record: (record.count + 1) * (50 if record.year == year else 1), default=None)


def years_apart(year: int | None, other: int | None) -> int:
    return abs(year - other) if year and other else 9999


def link_redial(redial: list[Record], movielens: list[Record], facts: Mapping[str, Record]) -> dict[str, Record]:
    """The MovieLens film for each ReDial id that has one."""
    titles, by_imdb = ByTitle(movielens), {film.imdb: film for film in movielens}
    linked = {film: by_imdb[fact.imdb] for film, fact in facts.items() if fact.imdb in by_imdb}
    by_id, links = {film.id: film for film in movielens}, {}
    for film in redial:
        other = linked.get(film.id)
        if match := by_id.get(_KNOWN_LINKS.get(film.id, "")) or titles.dated([film.title], film.year):
            links[film.id] = match
        elif film.year and other and _confirmed(film, other):
            links[film.id] = other

    mentions = {links[film.id].id: film.count for film in sorted(redial, key=lambda f: f.count) if film.id in links}
    released = [film for film in movielens if (film.year or 0) <= REDIAL_COLLECTED]
    titles = ByTitle(released)
    series = ByTitle(replace(film, aliases=(_SUBTITLE.sub("", film.title),)) for film in released if film.count > 5000)
    for film in (film for film in redial if not film.year):
        # Without a year, a title means the film of that name that people talk about, unless it names a series.
        exact = max(titles.named(film.title), key=lambda one: (mentions.get(one.id, 0), one.count), default=None)
        other = linked.get(film.id)
        if not (other and (other.year or 0) <= REDIAL_COLLECTED and _similar(film, other)):
            other = None
        if not other or other is exact:
            parts = [one for one in series.named(film.title) if not exact or one.id != exact.id]
            other = min(parts, key=lambda one: one.year or 0, default=other)
        if match := other if other and (not exact or other.count > 5 * exact.count) else exact:
            links[film.id] = match
    return links


def _similar(film: Record, other: Record) -> bool:
    """The titles are nearly the same, and not two parts of a series, or ReDial's is a short form."""
    ours = key(film.title.replace("Dr. ", "Doctor "))
    for theirs in (key(title.replace("Dr. ", "Doctor ")) for title in (other.title, *other.aliases)):
        if fuzz.ratio(ours, theirs) >= 88 and re.findall(r"\d+", ours) == re.findall(r"\d+", theirs):
            return True
        if len(ours) >= 6 and ours in theirs:
            return True
    return False


def _confirmed(film: Record, other: Record) -> bool:
    """Whether a link by IMDb id holds: the years agree, and so do the titles."""
    if other.year and years_apart(film.year, other.year) > (2 if key(film.title) == key(other.title) else 1):
        return False
    opening = key(film.title.split(":")[0].rstrip(" 0123456789"))
    sequel = film.year == other.year and len(opening) >= 4 and key(other.title).startswith(opening)
    return sequel or _similar(film, other)
