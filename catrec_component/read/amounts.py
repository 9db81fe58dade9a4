"""Numbers in a message: years, lengths, ratings, ages, how many items, and which one of a list."""

import math
import re
from collections.abc import Callable
from datetime import date
from functools import partial

from catrec_component.read.tokens import Token, matches, merged, replaced
from catrec_component.read.wishes import Condition, length_range, only, year_range

LAST, PREVIOUS = -1, 0  # a place counts from 1, or from the end; PREVIOUS is the offer before the last
_UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_NUMBERS = {word: value for value, word in enumerate(_UNITS, 1)} | {
    "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "eighty": 80, "ninety": 90,
    "hundred": 100, "dozen": 12, "couple": 2, "pair": 2, "few": 3, "several": 4, "handful": 5, "bunch": 5,
}  # fmt: skip
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_PLACES = {word: place for place, word in enumerate(_ORDINALS, 1)} | {
    "last": LAST, "final": LAST, "latter": LAST, "bottom": LAST, "former": 1, "top": 1, "middle": 2,
    "previous": PREVIOUS, "earlier": PREVIOUS,
}  # fmt: skip
_DECADES = {
    "twenties": 1920, "thirties": 1930, "forties": 1940, "fifties": 1950, "sixties": 1960, "seventies": 1970,
    "eighties": 1980, "nineties": 1990, "noughties": 2000, "aughts": 2000, "thousands": 2000,
}  # fmt: skip
WORDS = frozenset(_NUMBERS) | frozenset(_PLACES) | frozenset(_DECADES)

_N = rf"(?:\d{{1,4}}(?:\.\d)?|{'|'.join(_NUMBERS)})"
_DECADE = rf"(?:1[5-9]|20)?\d0 ?(?:s|ies)|{'|'.join(_DECADES)}"
_ERA = rf"(?:(?:the )?(?:(?:early|mid|late) )?(?:two thousands|{_DECADE}|(?:1[5-9]|2[01])\d\d))"
_BEFORE = "before|pre|prior to|older than|earlier than|under"
_UNTIL = "until|till|up to|up until|(?<!and )(?:no|not|nothing) (?:later than|newer than|after)"
_AFTER = "after|post|newer than|later than|more recent than|over"
_SINCE = "since|at least|starting|(?<!and )(?:no|not|nothing) (?:older than|earlier than|before)"
_ONWARDS = "on(?= [.,?]|$| please)|onwards?|forward|(?:or|and) (?:later|newer|after|up|beyond)|to (?:now|today)|plus"
_YEARS = (
    rf"between (?P<a>{_ERA}) and (?P<b>{_ERA}|\d\d)"
    rf"|(?P<c>{_ERA}) (?:(?:to|through|thru|until|till) )?(?P<d>{_ERA}|\d\d(?! [a-z]))"
    rf"|(?:(?:(?P<until>{_UNTIL})|(?P<since>{_SINCE})"
    rf"|(?P<before>{_BEFORE})|(?P<after>{_AFTER})|(?P<near>around|circa)) )?"
    rf"(?:the year )?(?<!my )(?<!her )(?<!his )(?<!our )(?P<era>{_ERA})"
    rf"(?: (?P<onwards>{_ONWARDS})| (?P<backwards>(?:or|and) (?:earlier|older|before)))?"
)
_LATELY = (
    r"(?:last|past|(?:less than|under|no more than|not more than|(?:no|not|nothing) older than|at most)(?= \S+ years))"
    rf" (?P<n>{_N}) (?:of )?years(?: old)?"
    r"|(?:last|past|this) (?P<decade>decade)|(?P<which>this|last|next) years?|(?P<century>20th|last) century"
)
_HOURS, _MINUTES = "(?:hours?|hrs?|h)", "(?:minutes?|mins?|m)"
_TIME = (
    rf"(?:half an hour|(?:{_N}|an?)(?: and a half)? ?{_HOURS}(?: and a half|(?: and)? ?\d\d(?: ?{_MINUTES})?)?"
    rf"|{_N} ?{_MINUTES})"
)
_LENGTH = (
    rf"(?:between )?(?P<low>{_N}|{_TIME}) (?:and|to) (?P<high>{_TIME})(?: long)?"
    r"|(?:(?:(?:no|not|nothing) (?:longer than|more than|over|above)|under|less than|shorter than|below|within)"
    r" |(?P<least>over|more than|longer than|at least|above|minimum) |(?P<near>around|about|roughly) )?"
    rf"(?P<time>{_TIME})(?: long)?(?: (?P<more>or more|or longer|plus|minimum)| or less| or shorter| or under)?(?! ago)"
)
_RATING = (
    rf"(?:rated|ratings?|scores?) (?:of |is )?(?:at least |above |over |higher than |better than )?(?P<a>{_N})"
    rf"(?: stars?)?(?: out of {_N})?(?: or (?:more|higher|better|above))?"
    rf"|(?:at least |above |over )?(?P<b>{_N}) (?:plus )?(?:stars|out of {_N}|on imdb|rating)"
)
_AGE = rf"(?P<age>{_N}) ?(?:(?:years?|yrs?) olds?|yo)|(?:aged?|ages) (?P<aged>{_N})"
_NOT_A_PLACE = "time|night|week|weekend|month|year|thing|date|thoughts?|of all|world|half|part|message|wish|place|bit"
_PLACE = (
    r"(?:the |that |your )(?P<end>first|last|top) (?P<some>two|three|2|3)(?! ITEMS| CATEGORY)"
    rf"|(?:number|option|ITEM|nr) (?P<number>\d|10|{'|'.join(_UNITS[:10])})(?= [.,?a-z]|$)(?! more| of)"
    r"|(?:the )?(?P<digit>\d\d?)(?:st|nd|rd|th)(?! century| grade| birthday| of)"
    rf"|(?:(?:the|that|your|and|or) |(?=\w+ (?:one|ITEM|and|or)\b))(?P<word>{'|'.join(_PLACES)})"
    rf"(?! (?:{_NOT_A_PLACE}|(?!one){_N}|CATEGORY|TOPIC|ITEMS|TITLE)\b)|(?P<before>the one before)"
)
_THINGS = "ITEMS?|CATEGORY|TOPIC|MOOD|PERSON|YEARS|BEST|LENGTH|UNSUPPORTED"
_COUNT = (
    rf"half a dozen|(?<!SEEN )(?<!the )(?<!those )(?<!these )(?<!all )(?<!this )(?<!that ){_N}"
    r"(?! (?:a|an|the|me|my|WATCH|times|days|weeks|months|years|people|friends|of us)\b)"
    rf"(?=(?: of)?(?: [a-z]+){{0,3}}? (?:{_THINGS}|more|others?|ones|else|like|similar)\b"
    r"| of (?:them|those|anything|whatever|your)| please| instead| that| with| from| for| [.,?]|$)"
    rf"|(?<=the ){_N}(?= BEST| most)|list(?! (?:of |me )?(?:the )?(?:top |BEST )?{_N}\b)"
)
_VAGUE_COUNTS = {"list": 5, "half a dozen": 6}

Reader = Callable[[re.Match[str]], Condition | None]


def tag_amounts(tokens: list[Token], top_rating: float) -> list[Token]:
    """Tag what has a unit. This goes before the lexicon, which would take "long" and "old" out of the phrases."""
    words = {token.word for token in tokens}
    digits = [word for word in words if word[0].isdigit()]
    steps: list[tuple[bool, str, str, Reader]] = [
        (bool(words & {"year", "years", "decade", "century"}), _LATELY, "YEARS", _lately),
        (any(re.search(rf"(^|\d)({_HOURS}|{_MINUTES})\d*$", word) for word in words), _LENGTH, "LENGTH", _length),
        (
            bool(words & {"rated", "rating", "ratings", "score", "stars", "imdb", "out"}),
            _RATING,
            "BEST",
            partial(_rating, top_rating),
        ),
        (any(len(word) > 1 for word in digits) or not words.isdisjoint(_DECADES), _YEARS, "YEARS", _years),
    ]
    if not digits and words.isdisjoint(WORDS) and words.isdisjoint(("hour", "year", "years", "decade", "century")):
        return tokens
    for needed, pattern, symbol, reader in steps:
        if needed:
            found = [(start, end, reader(match)) for start, end, match in matches(pattern, tokens)]
            tokens = replaced(tokens, ((a, b, merged(tokens[a:b], symbol, only(c), 1)) for a, b, c in found if c))
    if words & {"old", "olds", "yo", "age", "aged", "ages"} or any(word.endswith("yo") for word in digits):
        ages = [(a, b, _number(match["age"] or match["aged"])) for a, b, match in matches(_AGE, tokens)]
        tokens = replaced(tokens, ((a, b, merged(tokens[a:b], "child" if n < 13 else "person")) for a, b, n in ages))
    return tokens


def tag_places_and_counts(tokens: list[Token]) -> list[Token]:
    if not any(token.word in WORDS or token.word[0].isdigit() or token.word == "list" for token in tokens):
        return tokens
    for start, end, match in reversed(list(matches(_PLACE, tokens))):
        keep = start + (tokens[start].word in ("and", "or"))
        tokens = tokens[:keep] + [merged(tokens[keep:end], "NTH", number=n) for n in _places(match)] + tokens[end:]
    counts = [(a, b, match) for a, b, match in matches(_COUNT, tokens) if _is_count(tokens, a)]
    return replaced(
        tokens,
        ((a, b, merged(tokens[a:b], "COUNT", number=_VAGUE_COUNTS.get(m[0]) or _number(m[0]))) for a, b, m in counts),
    )


def _is_count(tokens: list[Token], at: int) -> bool:
    word, before = tokens[at].word, tokens[at - 1].word if at else ""
    after = tokens[at + 1].word if at + 1 < len(tokens) else ""
    if word == "one":  # mostly a pronoun: "a funny one"
        return before in ("", "just", "only", "me", "suggest", "recommend", "pick") or after == "more"
    if word == "list":
        return before in ("", "a", "you", "please", "now")
    return ("." not in word and before not in ("TITLE", "part", "for", "am", "are", "at", "of")) or (
        before == "of" and after != ""
    )


def _number(word: str) -> float:
    return _NUMBERS.get(word) or (1 if word in ("a", "an") else float(word))


def _places(match: re.Match[str]) -> list[float]:
    if match["some"]:
        size = int(_number(match["some"]))
        return list(range(-size, 0) if match["end"] == "last" else range(1, size + 1))
    if match["before"]:
        return [PREVIOUS]
    return [_PLACES[match["word"]] if match["word"] else _number(match["number"] or match["digit"])]


def _era(phrase: str) -> tuple[int, int]:
    """The first and last year of "1994", "the 90s" or "the late eighties"."""
    digits = re.search(r"\d+", phrase)
    first = int(digits[0]) if digits else _DECADES[phrase.split()[-1]]
    if first < 100:
        first += 2000 if first < 20 else 1900
    if not phrase.endswith("s"):
        return first, first
    part = {"early": (0, 4), "mid": (3, 7), "late": (5, 9)}.get(phrase.removeprefix("the ").split()[0], (0, 9))
    return first + part[0], first + part[1]


def _years(match: re.Match[str]) -> Condition:
    if not match["era"]:
        first, second = _era(match["a"] or match["c"]), match["b"] or match["d"]
        if len(second) == 2:  # "1990 to 95"
            second = str(first[0] + (int(second) - first[0]) % 100)
        years = (*first, *_era(second))
        return year_range(min(years), max(years))
    low, high = _era(match["era"])
    if match["before"] or match["until"] or match["backwards"]:
        return year_range(-math.inf, low - 1 if match["before"] else high)
    if match["after"] or match["since"] or match["onwards"]:
        return year_range(high + 1 if match["after"] else low, math.inf)
    return year_range(low - 2, high + 2) if match["near"] and low == high else year_range(low, high)


def _lately(match: re.Match[str]) -> Condition:
    today = date.today().year
    if match["which"]:
        year = today + {"last": -1, "this": 0, "next": 1}[match["which"]]
        return year_range(year, year)
    if match["century"]:
        return year_range(1900, 1999)
    vague = match["n"] in ("few", "couple", "several")
    return year_range(today - (10 if match["decade"] else 8 if vague else _number(match["n"])), math.inf)


def _minutes(phrase: str) -> float:
    if phrase == "half an hour":
        return 30
    amounts = [_number(word) for word in re.findall(rf"\d+(?:\.\d)?|\b(?:{'|'.join(_NUMBERS)})\b|^an?\b", phrase)]
    in_hours = re.search(rf"(?<![a-z]){_HOURS}(?![a-z])", phrase) or (amounts[0] < 5 and "m" not in phrase)
    return amounts[0] * 60 + sum(amounts[1:]) + 30 * ("half" in phrase) if in_hours else amounts[0]


def _length(match: re.Match[str]) -> Condition:
    if match["high"]:
        low, high = sorted((_minutes(match["low"]), _minutes(match["high"])))
        return length_range(low, high)
    minutes = _minutes(match["time"])
    if match["least"] or match["more"]:
        return length_range(minutes, math.inf)
    return (
        length_range(round(minutes * 0.88), round(minutes * 1.12))
        if match["near"]
        else length_range(-math.inf, minutes)
    )


def _rating(top: float, match: re.Match[str]) -> Condition | None:
    least = _number(match["a"] or match["b"])
    if top <= 5 < least:  # said out of ten
        least /= 2
    return Condition("rating", f"rated {least:g} or more", low=least) if least <= 10 else None
