"""Titles as catalogues file them: "Matrix, The (1999)", "Seven (a.k.a. Se7en) (1995)"."""

import re

_YEAR = re.compile(r" ?\((1[0-9]{3}|20[0-9]{2})(?: ?[-–] ?(?:[0-9]{4})?)?\)$")
_LAST_BRACKET = re.compile(r" \(((?:[^()]|\([^()]*\))+)\)$")
_ALSO_KNOWN = re.compile(r"^a\.?k\.?a\.? ", re.IGNORECASE)
_ARTICLES = "The|An?|Les?|La|L'|Une?|Una|Uno|El|Los|Las|Il|Lo|Gli|Der|Die|Das|Eine?|Det|Den|De|Het|Os"
_FILED_ARTICLE = re.compile(rf"^([^:]+), ({_ARTICLES})(:.*| - .*)?$|^(.+), (The|An?)$")


def split_title(text: str) -> tuple[str, int | None, tuple[str, ...]]:
    """The title as people say it, its year, and its other titles.

    Brackets hold other titles only before a year or with "a.k.a.", so "Pancakes (vegan)" stays whole.
    """
    title = " ".join(text.split())
    year = None
    if (dated := _YEAR.search(title)) and dated.start():
        title, year = title[: dated.start()], int(dated[1])
    aliases: list[str] = []
    while (bracket := _LAST_BRACKET.search(title)) and (year or _ALSO_KNOWN.match(bracket[1])):
        title = title[: bracket.start()]
        aliases.insert(0, _article_first(_ALSO_KNOWN.sub("", bracket[1].strip())))
    title = _article_first(title)
    return title, year, tuple(alias for alias in dict.fromkeys(aliases) if alias and alias != title)


def _article_first(title: str) -> str:
    filed = _FILED_ARTICLE.match(title) if ", " in title else None
    if not filed:
        return title
    name, article, subtitle = filed[1] or filed[4], filed[2] or filed[5], filed[3] or ""
    if name.startswith(f"{article},"):  # "Die, Mommie, Die"
        return title
    return f"{article}{'' if article.endswith(chr(39)) else ' '}{name}{subtitle}"
