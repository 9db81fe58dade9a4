"""Directors and cast, from the first source that has them, with one spelling for each person."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from catrec_films.joining import key
from catrec_films.listing import Film
from catrec_films.rule_files import rules

_MOST_DIRECTORS, _MOST_CAST = 3, 12
_NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*,?( [\w.'’-]+){0,4}")


class People:
    def __init__(self, films: Sequence[Film]) -> None:
        uses = Counter(name for film in films for name in (*_directors(film), *_cast(film)))
        self._usual = {key(name): name for name, _ in reversed(uses.most_common())}

    def directors(self, film: Film) -> list[str]:
        return [self._usual[key(name)] for name in _directors(film)]

    def cast(self, film: Film) -> list[str]:
        return [self._usual[key(name)] for name in _cast(film)]


def _directors(film: Film) -> list[str]:
    return _names(film.details.directors or film.lens.directors or film.facts.directors)[:_MOST_DIRECTORS]


def _cast(film: Film) -> list[str]:
    """IMDb's stars come first. Wikipedia's lists are untidy, so they only fill up a short cast."""
    cast = _names([*film.facts.cast, *film.details.cast])
    if len(cast) < _MOST_CAST // 2:
        cast = _names([*cast, *(name for name in film.article.cast if _is_name(name))])
    return [name for name in cast if name not in rules("corrections", "left_out_of_casts")][:_MOST_CAST]


def _is_name(cell: str) -> bool:
    return bool(_NAME.fullmatch(cell)) and " " in cell and not cell.startswith(("The ", "List "))


def _names(names: Iterable[str]) -> list[str]:
    """Each name once, in either order of given and family name."""
    first: dict[tuple[str, ...], str] = {}
    for name in names:
        first.setdefault(tuple(sorted(key(name))), " ".join(name.split()))
    return list(first.values())
