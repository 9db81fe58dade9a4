"""The film table: ReDial's films, each once, and the MovieLens films that people know."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from catrec_component.catalog.item_table import Catalog, Item
from catrec_films import sources
from catrec_films.keywords import Texts, keywords
from catrec_films.matching import ByTitle, key, link_redial
from catrec_films.sources import Record

GENRES = (
    *("Action", "Adventure", "Animation", "Children", "Comedy", "Crime", "Documentary", "Drama", "Fantasy"),
    *("Film-Noir", "Horror", "IMAX", "Musical", "Mystery", "Romance", "Sci-Fi", "Thriller", "War", "Western"),
)
LAST_YEAR = 2023
_GENRE_OF = {genre.lower(): genre for genre in GENRES} | {
    "family": "Children",
    "animated": "Animation",
    "science fiction": "Sci-Fi",
    "noir": "Film-Noir",
}
_FINE_GENRES = {"sport": "sports", "history": "historical"}
_MOST_CAST = 12
_NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*( [\w.'’-]+){0,3}")
_NOTHING = Record("")


@dataclass(frozen=True)
class _Film:
    item: Item
    texts: Texts


def build_table(folder: Path, topic_words: Iterable[str]) -> Catalog:
    """Build the table from the archives in `folder`. The topic words are looked for as keywords."""
    movielens, redial, facts = sources.movielens(folder), sources.redial(folder), sources.imdb_facts(folder)
    articles, graph = ByTitle(sources.wikipedia(folder)), sources.dbpedia(folder)
    links = link_redial(redial, movielens, facts, graph)
    facts_by_imdb = {fact.imdb: fact for fact in facts.values()}
    taken = {film.imdb for film in movielens}

    films = []
    for same in _same_films(redial, links):
        first, lens = same[0], links.get(same[0].id, _NOTHING)
        year = first.year or lens.year
        fact = facts_by_imdb.get(lens.imdb, _NOTHING) if lens.imdb else facts.get(first.id, _NOTHING)
        if not lens.imdb and fact.imdb in taken:
            fact = _NOTHING  # it describes a MovieLens film that title and year have ruled out
        node = graph.get(first.id, _NOTHING)
        if (node.year and node.year != year) or not (first.year or key(first.title) == key(lens.title)):
            node = _NOTHING
        films.append(_merge(same, lens, fact, node, articles))
    linked = {film.id for film in links.values()}
    listed = {(key(film.item.title), film.item.year) for film in films}
    for lens in sorted(movielens, key=lambda film: -film.count):
        if not lens.year:  # MovieLens has some recent films without one
            lens = replace(lens, year=max((one.year or 0 for one in articles.named(lens.title)), default=None))
        if lens.id not in linked and _is_known(lens) and (key(lens.title), lens.year) not in listed:
            listed.add((key(lens.title), lens.year))
            own = [replace(lens, id=f"ml{lens.id}")]
            films.append(_merge(own, lens, facts_by_imdb.get(lens.imdb, _NOTHING), _NOTHING, articles))

    found = keywords([film.texts for film in films], topic_words)
    items = [replace(film.item, keywords=words) for film, words in zip(films, found, strict=True)]
    return Catalog.of(_one_spelling(items), GENRES)


def _is_known(film: Record) -> bool:
    """Recent films have had less time to gather ratings."""
    if not film.year or film.year > LAST_YEAR or not film.genres:
        return False
    return film.count >= {2019: 50, 2020: 40, 2021: 35, 2022: 25, 2023: 10}.get(film.year, 120)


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


def _merge(same: list[Record], lens: Record, fact: Record, node: Record, articles: ByTitle) -> _Film:
    first = same[0]
    year = first.year or lens.year
    titles = _distinct([first.title, lens.title, *lens.aliases, *(film.title for film in same if len(film.title) > 5)])
    article = articles.dated(titles, year) or _NOTHING
    if fact.cast and article.cast and not {key(name) for name in fact.cast} & {key(name) for name in article.cast}:
        article = article if key(" ".join(fact.directors[:1])) in key(article.text) else _NOTHING
    others = [genre.lower() for genre in fact.genres + article.genres]
    genres = lens.genres or tuple(genre for genre in GENRES if genre in map(_GENRE_OF.get, others))
    imdb = lens.imdb or fact.imdb
    item = Item(
        first.id,
        first.title,
        genres,
        year,
        creators=_names([*lens.directors, *fact.directors] or node.directors)[:3],
        people=_names([*fact.cast, *article.cast, *node.cast])[:_MOST_CAST],
        minutes=lens.minutes,
        rating=lens.rating,
        votes=lens.count or None,
        link=f"https://www.imdb.com/title/{imdb}/" if imdb else "",
        aliases=titles[1:],
        other_ids=tuple(film.id for film in same[1:]),
    )
    fine = sorted({_FINE_GENRES.get(genre, genre) for genre in others if genre not in _GENRE_OF})
    # Disney also distributes films for adults, which nobody means by its name.
    studios = node.tags if {"Children", "Animation"} & set(genres) else ()
    return _Film(item, Texts(article.title or item.title, fact.text, article.text, (*lens.tags, *studios, *fine)))


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for name in filter(None, names):
        first.setdefault(key(name), name)
    return tuple(first.values())


def _names(names: Iterable[str]) -> tuple[str, ...]:
    """The cells of a cast list that are names, once each, in either order of given and family name."""
    first: dict[frozenset[str], str] = {}
    for name in names:
        if _NAME.fullmatch(name) and name not in ("Jr.", "Sr.") and not name.startswith(("The ", "List ")):
            first.setdefault(frozenset(map(key, name.split())), name)
    return _distinct(first.values())


def _one_spelling(items: list[Item]) -> list[Item]:
    """Spell each person as most films do."""
    uses = Counter(name for item in items for name in item.everyone)
    usual = {key(name): name for name, _ in reversed(uses.most_common())}
    return [
        replace(
            item,
            creators=tuple(usual[key(name)] for name in item.creators),
            people=tuple(usual[key(name)] for name in item.people),
        )
        for item in items
    ]
