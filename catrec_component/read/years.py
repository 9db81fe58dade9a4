"""Years, decades and centuries in a message."""

import math
import re
from collections.abc import Iterator
from datetime import date

from catrec_component import types
from catrec_component.catalog.conditions import between
from catrec_component.catalog.facts import STANDARD
from catrec_component.read.phrases import Claim, Line, Rank
from catrec_component.read.quantities import NUMBER, pattern_for, value_of
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import only

_DECADES = {
    "twenties": 1920, "thirties": 1930, "forties": 1940, "fifties": 1950, "sixties": 1960, "seventies": 1970,
    "eighties": 1980, "nineties": 1990, "noughties": 2000, "aughts": 2000, "two thousands": 2000,
}  # fmt: skip
YEAR_WORDS = frozenset((*_DECADES, "thousands", "year", "years", "decade", "decades", "century"))
_PARTS = {"early": (0, 4), "mid": (3, 7), "late": (5, 9)}
_ERA = (
    r"(?:(?:the )?(?:(?:early|mid|late)[ -])?(?:(?:['’]|1[5-9]|20)?[0-9]0 ?['’]?(?:s|ies)"
    rf"|{'|'.join(_DECADES)}|(?:1[5-9]|20)[0-9][0-9]|['’][0-9][0-9]))"
)
_NOT = "(?:no|not|nothing|none|never|(?:is|are|was)n['’]?t) (?:made |released |from )?"
_BEFORE = "before|pre|prior to|older than|earlier than"
_AFTER = "after|post|newer than|later than|more recent than"
_ONWARDS = (
    r" (?:on(?=[.,?!]|$| please)|onwards?|forward|(?:or|and) (?:later|newer|after|up|beyond)|to (?:now|today))|\+"
)
_YEARS = (  # compiled at first use, since most messages have no year
    rf"(?<![\w$£€₹.:])(?:between (?P<a>{_ERA}) and (?P<b>{_ERA}|[0-9][0-9])"
    rf"|(?P<c>{_ERA})(?: ?[-–] ?| (?:to|through|thru|until|till) )(?P<d>{_ERA}|[0-9][0-9](?! [a-z]))"
    rf"|(?:(?P<not>{_NOT})?(?:(?P<before>{_BEFORE})|(?P<after>{_AFTER}))[ -]"
    r"|(?P<until>until|till|up to|up until) |(?P<since>since|starting|at least) |(?P<near>around|circa) )?"
    rf"(?:the year )?(?P<era>{_ERA})(?:(?P<onwards>{_ONWARDS})| (?P<backwards>(?:or|and) (?:earlier|older|before)))?"
    rf"|(?:last|past) (?P<n>{NUMBER}) (?P<span>years|decades)"
    rf"|(?P<denied>{_NOT})?(?:(?P<younger>less than|under|newer than|at most)|more than|over|older than|at least)"
    rf" (?P<age>{NUMBER}) years(?: old| ago)?"
    r"|(?:last|past|this) (?P<decade>decade)|(?P<which>this|last|next) year(?:['’]?s)?|(?P<century>20th|last) century"
    r")(?![\w%]|[.,][0-9])"
)
_OF_A_PERSON = frozenset(("my", "her", "his", "our", "their", "your"))
_RELEASED = frozenset(("from", "released", "published", "made", "out", "after", "since"))
_DATING = frozenset(("from", "in", "released", "published", "made", "year"))


def year_claims(line: Line, has_years: bool) -> Iterator[Claim]:
    for match in pattern_for(line.lowered, _YEARS).finditer(line.lowered):
        first = line.at(match.start())
        before = line.word(first - 1)
        low, high = _range(match, date.today().year)
        if before in _OF_A_PERSON or (before in ("in", "during") and line.word(first - 2) in ("set", "place")):
            yield Claim(*match.span(), Rank.YEARS)  # "in my 30s", or when a story is set
        elif low > date.today().year + 2 and _RELEASED.isdisjoint((before, line.word(first - 2), line.word(first))):
            continue  # a year to come is that of a story, unless it is said to be that of the release
        elif has_years:
            options, settled = only(between(STANDARD[types.YEAR], low, high)), bool(match["not"] or match["denied"])
            yield Claim.of(Thing(ThingKind.AMOUNT, *match.span(), options, settled=settled), Rank.YEARS)
        elif before in _DATING or not match[0].isdigit():
            yield Claim.of(Thing(ThingKind.UNSUPPORTED, *match.span(), fact=types.YEAR), Rank.LACKING)


def _range(match: re.Match[str], today: int) -> tuple[float, float]:
    if lower := match["a"] or match["c"]:
        low, high = _era(lower)
        upper = match["b"] or match["d"]
        year = low // 100 * 100 + int(upper) if upper.isdigit() and len(upper) == 2 else 0
        other = (year + 100 * (year < low),) * 2 if year else _era(upper)
        return min(low, other[0]), max(high, other[1])
    if match["era"]:
        return _around(match, *_era(match["era"]))
    if match["age"]:
        year = today - round(value_of(match["age"]))
        return (year, math.inf) if bool(match["younger"]) != bool(match["denied"]) else (-math.inf, year)
    if match["which"]:
        return (today + {"last": -1, "this": 0, "next": 1}[match["which"]],) * 2
    if match["century"]:
        return 1900, 1999
    if match["decade"]:
        return today // 10 * 10 if match[0].startswith("this") else today - 10, math.inf
    return today - round(value_of(match["n"]) * (10 if match["span"] == "decades" else 1)), math.inf


def _around(match: re.Match[str], low: int, high: int) -> tuple[float, float]:
    if match["since"] or match["onwards"] or (match["not"] and match["before"]):
        return low, math.inf
    if match["until"] or match["backwards"] or match["not"]:
        return -math.inf, high
    if match["before"] or match["after"]:
        return (-math.inf, low - 1) if match["before"] else (high + 1, math.inf)
    return (low - 3, high + 3) if match["near"] else (low, high)


def _era(text: str) -> tuple[int, int]:
    """The first and the last year of "1994", "'99", "the late 80s" or "the 1800s"."""
    figures = re.search("[0-9]+", text)
    year = int(figures[0]) if figures else next(year for name, year in _DECADES.items() if name in text)
    if year < 100:
        year += 2000 if year < 30 else 1900
    if not text.endswith("s"):
        return year, year
    if year % 100 == 0 and year < 1900:
        return year, year + 99
    low, high = next((part for name, part in _PARTS.items() if name in text), (0, 9))
    if year == 1900 and (low, high) != (0, 9):  # "the mid-1900s" is the middle of the century
        return year + 10 * low, year + 10 * high + 9 * (high == 9)
    return year + low, year + high
