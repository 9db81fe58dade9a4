"""Which films the table holds, under which id and title, and what each source says of them."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from catrec_films.joining import REDIAL_COLLECTED, ByTitle, key, link_redial, years_apart
from catrec_films.sources import Details, Record

FEWEST_VOTES = 5000  # on IMDb, for a film that neither ReDial nor MovieLens brings in
# Recent films had had less time to gather ratings when MovieLens was published.
_FEWEST_RATINGS = 120
_FEWEST_RATINGS_BY_YEAR = {2019: 50, 2020: 40, 2021: 35, 2022: 25, 2023: 10}
_NOTHING = Record("")
_NO_DETAILS = Details("")


@dataclass(frozen=True)
class Film:
    """A film and its record in each source. A source that lacks the film gives an empty record."""

    id: str  # ReDial's, else "ml" and MovieLens's, else IMDb's
    title: str
    year: int | None
    same: tuple[Record, ...] = ()  # ReDial's further entries for this film
    lens: Record = _NOTHING
    details: Details = _NO_DETAILS
    facts: Record = _NOTHING
    article: Record = _NOTHING

    @property
    def imdb(self) -> str:
        return self.details.id or self.lens.imdb

    @property
    def titles(self) -> list[str]:
        """Every title of the film, the table's first."""
        others = [self.details.title, self.lens.title, *self.lens.aliases, *self.details.aliases]
        others += [entry.title for entry in self.same if len(entry.title) > 5]
        first: dict[str, str] = {}
        for title in filter(None, [self.title, *others]):
            first.setdefault(key(title), title)
        return list(first.values())


def list_films(
    redial: list[Record],
    movielens: list[Record],
    facts: dict[str, Record],
    details: dict[str, Details],
    wikipedia: list[Record],
    noted: Container[str],
) -> list[Film]:
    """ReDial's films, each once; those that MovieLens's members know; then those that IMDb's do or that have a note."""
    articles = ByTitle(wikipedia)
    films = _from_redial(redial, movielens, facts)
    films += _from_movielens(movielens, films, articles)
    films = _with_details(films, details, {film.imdb for film in movielens})

    taken, lens_by_imdb = {film.imdb for film in films}, {film.imdb: film for film in movielens}
    for one in sorted(details.values(), key=lambda one: -one.count):
        if (one.count >= FEWEST_VOTES or one.id in noted) and one.id not in taken:
            films.append(Film(one.id, one.title, one.year, lens=lens_by_imdb.get(one.id, _NOTHING), details=one))

    facts_by_imdb = {fact.imdb: fact for fact in facts.values() if fact.imdb}
    films = [replace(film, facts=facts_by_imdb.get(film.imdb, _NOTHING)) for film in films]
    return [replace(film, article=_article(film, articles)) for film in films]


def _from_redial(redial: list[Record], movielens: list[Record], facts: dict[str, Record]) -> list[Film]:
    links = link_redial(redial, movielens, facts)
    films = []
    for first, *others in _same_films(redial, links):
        lens, fact = links.get(first.id, _NOTHING), facts.get(first.id, _NOTHING)
        films.append(Film(first.id, first.title, first.year or lens.year, tuple(others), lens, facts=fact))
    return films


def _same_films(redial: list[Record], links: dict[str, Record]) -> list[list[Record]]:
    """ReDial's ids, grouped by film. The first of a group agrees best with MovieLens, or has most mentions."""

    def doubt(film: Record) -> tuple[bool, bool, bool, int]:
        lens = links.get(film.id, film)
        return not film.year, film.year != lens.year, key(film.title) != key(lens.title), -film.count

    groups: dict[object, list[Record]] = defaultdict(list)
    group_of: dict[str, object] = {}
    for film in sorted(redial, key=doubt):
        group: object = links[film.id].id if film.id in links else (key(film.title), film.year)
        if film.id not in links and not film.year:
            group = group_of.get(key(film.title), group)
        group_of.setdefault(key(film.title), group)
        groups[group].append(film)
    return list(groups.values())


def _from_movielens(movielens: list[Record], films: list[Film], articles: ByTitle) -> Iterator[Film]:
    linked = {film.lens.id for film in films}
    listed = {(key(film.title), film.year) for film in films}
    for lens in sorted(movielens, key=lambda film: -film.count):
        # MovieLens has some recent films without a year.
        year = lens.year or max((article.year or 0 for article in articles.named(lens.title)), default=0)
        known = year and lens.genres and lens.count >= _FEWEST_RATINGS_BY_YEAR.get(year, _FEWEST_RATINGS)
        if known and lens.id not in linked and (key(lens.title), year) not in listed:
            listed.add((key(lens.title), year))
            yield Film(f"ml{lens.id}", lens.title, year, lens=lens)


def _with_details(films: list[Film], details: dict[str, Details], in_movielens: set[str]) -> list[Film]:
    """Give each film its details, which no two films share. Where a link by id is doubtful, title and year decide."""
    titles = ByTitle(details.values())
    taken = {film.lens.imdb for film in films}
    found = {}
    # The films whose own link holds go first, so that no namesake takes their details.
    for film in sorted(films, key=lambda film: not _agrees(film, details.get(film.facts.imdb, _NO_DETAILS))):
        own = details.get(film.lens.imdb or film.facts.imdb, _NO_DETAILS)
        if not film.lens.imdb and (own.id in taken or own.id in in_movielens or not _agrees(film, own)):
            own = _NO_DETAILS
        named = titles.dated([film.title], film.year)
        # IMDb has since merged some of the ids that MovieLens gives. Those have neither votes nor a summary.
        outdated = not own.count and not own.text and named and named.year == film.year
        if named and named.id not in taken and (outdated or not (own.id or film.lens.imdb)):
            own = details[named.id]
        taken.add(own.id)
        found[film.id] = replace(film, year=film.year or own.year, details=own)
    return [found[film.id] for film in films]


def _agrees(film: Film, details: Details) -> bool:
    """Without a year only the very title will do. With one, the sources may translate the title differently."""
    same_title = key(film.title) in map(key, (details.title, *details.aliases))
    if not film.year or not details.year:
        return same_title and (details.year or 0) <= REDIAL_COLLECTED
    return years_apart(film.year, details.year) <= (2 if same_title else 1)


def _article(film: Film, articles: ByTitle) -> Record:
    """Wikipedia's article of that title and year, if it names one of the film's people."""
    article = articles.dated(film.titles, film.year) or _NOTHING
    people = [name for record in (film.details, film.facts, film.lens) for name in (*record.directors, *record.cast)]
    text = key(" ".join([article.text, *article.cast]))
    return article if any(key(name) in text for name in people) else _NOTHING
