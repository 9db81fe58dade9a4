"""Numbers as people type them, in figures or in words, each with its unit."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from catrec_component.read import english

TIME, MONEY = "length", "price"  # what a unit measures is also what a reply calls a fact that the catalogue lacks
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {word: 10 * n for n, word in enumerate(_TENS, 2)}
_VALUES |= {"fourty": 40, "ninty": 90}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "k": 1e3, "grand": 1e3, "lakh": 1e5, "million": 1e6}
_ROUGH = {"couple": 2, "pair": 2, "few": 3, "several": 4, "handful": 5, "bunch": 5}
_FRACTIONS = {"half": 0.5, "½": 0.5, "1/2": 0.5, "quarter": 0.25, "¼": 0.25, "1/4": 0.25, "¾": 0.75, "3/4": 0.75}
NUMBER_WORDS = frozenset((*_VALUES, *_ROUGH, "dozen", "hundred", "thousand", "half", "hour"))

_TEN = "|".join([*_TENS, "fourty", "ninty"])
_TO_99 = rf"(?:(?:{_TEN})(?:[ -]?(?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(reversed(_SMALL))})\b"
_TO_999 = rf"(?:(?:{_TO_99}[ -]|a )?hundred(?:[ -](?:and[ -])?{_TO_99})?|{_TO_99})"
_IN_WORDS = rf"(?:(?:{_TO_999}[ -]|a )thousand(?: (?:and )?{_TO_999})?|{_TO_999})"
_IN_FIGURES = r"(?:[0-9]{1,3}(?:,[0-9]{2,3}){0,3},[0-9]{3}(?:\.[0-9]{1,2})?|[0-9]{1,3}(?:\.[0-9]{3}){1,3},[0-9]{2}|"
_IN_FIGURES += r"[0-9]{1,9}(?:\.[0-9]{1,3}|,[0-9]{1,2})?|\.[0-9]{1,2})(?![0-9])"
_AND_A_PART = r"[ -]and[ -]a[ -](?:half|quarter)\b| ?[½¼¾]| (?:1/2|1/4|3/4)\b"
NUMBER = (
    rf"(?:(?:{_IN_FIGURES}|{_IN_WORDS})(?:{_AND_A_PART})?(?: ?(?:k|grand|lakh|hundred|thousand|million|dozen)\b)?"
    rf"|(?:half a |a )?dozen|(?:a )?(?:{'|'.join(_ROUGH)})\b(?: of\b)?)"
)
_PART_OF_A_NUMBER = re.compile(rf"1/2|1/4|3/4|[½¼¾]|{_IN_FIGURES}|{_TEN}|[a-z]+")
_HOURS, _MINUTES = r"(?:hours?|hrs?|h)", r"(?:minutes?|mins?|m)"
_SIGNS = r"us\$|r\$|[$£€¥₹₱₩₺]"
_QUANTITY = (  # compiled at first use, since most messages have no number
    r"(?<![\w.])(?:(?P<half_hour>half(?: an?)?[ -]hour|(?:1/2|½) ?(?:an )?hour)"
    r"|(?P<quarters>(?:a |three )?quarters? (?:of an )?hour)"
    r"|(?P<clock>[0-9]):(?P<clock_minutes>[0-5][0-9])(?! ?[ap]\.?m\b)(?: ?(?:hours?|hrs?|h))?"
    rf"|(?:(?P<hours>{NUMBER})[ -]?|an |(?=hour and)){_HOURS}(?:(?P<part>{_AND_A_PART})"
    rf"|(?:,? and | ?)(?P<minutes>[0-9]{{1,2}}|{_TO_99})[ -]?{_MINUTES}"
    rf"| ?(?P<bare>[0-5][05]|(?<=h)[0-5][0-9]|{_TEN})(?! ?[$£€]))?"
    rf"|(?P<sign>{_SIGNS}|(?:rs|usd|eur|gbp|inr|chf)\.?) ?(?P<sum>{NUMBER})(?: (?:dollars|bucks|euros|pounds))?"
    rf"|(?P<number>{NUMBER})(?:(?P<gap>\+?[ -]?)(?P<unit>{_SIGNS}|%|[^\W\d_]+))?)(?![^\W_])"
)


class Unit(NamedTuple):
    measures: str
    size: float
    currency: str = ""


class Quantity(NamedTuple):
    start: int
    end: int
    number: float
    units: tuple[Unit, ...] = ()  # "pounds" and "m" have two meanings each
    rough: bool = False  # "a few"
    glued: str = ""  # other letters that follow with no space: the "s" of "90s"


@cache
def units() -> dict[str, tuple[Unit, ...]]:
    """The meanings of each unit's name."""
    named = [(names, Unit(MONEY, 1, sign)) for sign, names in english.SECTIONS["currencies"].items()]
    for measures, sizes in english.SECTIONS["units"].items():
        named += [(names, Unit(measures, float(size))) for size, names in sizes.items()]
    table: dict[str, tuple[Unit, ...]] = {}
    for names, unit in named:
        for name in names.split(", "):
            table[name] = (*table.get(name, ()), unit)
    return table


def pattern_for(lowered: str, pattern: str) -> re.Pattern[str]:
    """A pattern that holds NUMBER, for this text. Large numbers in words are rare, and slow to compile and to try."""
    return _compiled(pattern, "hundred" in lowered or "thousand" in lowered)


@cache
def _compiled(pattern: str, with_large_numbers: bool) -> re.Pattern[str]:
    return re.compile(pattern if with_large_numbers else pattern.replace(_IN_WORDS, _TO_99))


def value_of(text: str) -> float:
    """The value of a match of NUMBER."""
    total, current, share = 0.0, 0.0, 0.5 if text.startswith("half") else 1
    for part in _PART_OF_A_NUMBER.findall(text.removeprefix("half")):
        if part in _SCALES:
            current = (current or 1) * _SCALES[part]
            if _SCALES[part] >= 1000:
                total, current = total + current, 0
        elif part in _FRACTIONS or not part[0].isalpha():
            current += _FRACTIONS.get(part) or _figures(part)
        else:
            current += _VALUES.get(part) or _ROUGH.get(part, 0)
    return (total + current) * share


def _figures(text: str) -> float:
    """A comma is a decimal one unless three figures follow it."""
    if re.search(r",[0-9]{1,2}$", text):
        return float(text.replace(".", "").replace(",", "."))
    return float(text.replace(",", ""))


def quantities_in(lowered: str) -> Iterator[Quantity]:
    at, pattern = 0, pattern_for(lowered, _QUANTITY)
    while match := pattern.search(lowered, at):
        quantity = _quantity(match)
        yield quantity
        at = quantity.end


def _quantity(match: re.Match[str]) -> Quantity:
    start, end = match.span()
    if match["sign"]:
        return Quantity(start, end, value_of(match["sum"]), units()[match["sign"].rstrip(".")])
    if not match["number"]:
        return Quantity(start, end, _minutes(match), (Unit(TIME, 1),))
    number, unit = value_of(match["number"]), match["unit"] or ""
    rough = any(word in _ROUGH for word in match["number"].split())
    if unit in units():
        return Quantity(start, end, number, units()[unit], rough)
    if unit and not match["gap"]:
        return Quantity(start, end, number, glued=unit)
    return Quantity(start, match.end("number"), number, rough=rough)


def _minutes(match: re.Match[str]) -> float:
    if match["half_hour"]:
        return 30
    if match["quarters"]:
        return 45 if match["quarters"].startswith("three") else 15
    if match["clock"]:
        return 60 * int(match["clock"]) + int(match["clock_minutes"])
    hours = value_of(match["hours"] or "one") + value_of(match["part"] or "")
    return 60 * hours + value_of(match["minutes"] or match["bare"] or "")
