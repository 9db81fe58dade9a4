"""Numbers as cells and headings give them: "1.234,50 €", "1h 35m", "4.1/5", "2 Seasons", "25-Sep-21"."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

MINUTES = "minutes"
# Each unit has its size in the first unit of its family, and its other spellings.
_FAMILIES: tuple[dict[str, tuple[float, str]], ...] = (
    {
        MINUTES: (1, "minute min mins mn"),
        "hours": (60, "hour hrs hr h"),
        "seconds": (1 / 60, "second secs sec"),
        "ms": (1 / 60_000, "milliseconds millis"),
    },
    {"days": (1, "day"), "weeks": (7, "week wks"), "months": (30.4375, "month"), "years": (365.25, "year yrs yr")},
    {
        "g": (1, "gram grams gr"),
        "kg": (1000, "kgs kilo kilos kilograms"),
        "mg": (0.001, ""),
        "oz": (28.349523125, "ounce ounces"),
        "lb": (453.59237, "lbs pound pounds"),
    },
    {
        "cm": (1, "centimetres centimeters"),
        "mm": (0.1, ""),
        "m": (100, "metres meters metre meter"),
        "km": (100_000, "kilometres kilometers"),
        "inches": (2.54, 'inch in "'),
        "feet": (30.48, "foot ft"),
        "miles": (160_934.4, "mile mi"),
    },
    {"ml": (1, ""), "cl": (10, ""), "l": (1000, "litre litres liter liters ltr"), "fl oz": (29.5735, "")},
    {"MB": (1, "mb"), "GB": (1000, "gb"), "TB": (1e6, "tb"), "kB": (0.001, "kb")},
    {"%": (1, "percent pct")},
    {"kcal": (1, "cal")},
)
_UNITS = {word: unit for family in _FAMILIES for unit, (_, words) in family.items() for word in (unit, *words.split())}
_SIZES = {unit: (place, size) for place, family in enumerate(_FAMILIES) for unit, (size, _) in family.items()}

_CURRENCIES = {
    "$": "usd us$ dollar dollars",
    "€": "eur euro euros",
    "£": "gbp sterling pounds",
    "₹": "inr rs rupee rupees",
    "¥": "jpy yen cny rmb yuan",
    "₱": "php",
    "₩": "krw",
    "₺": "tl",
}
_CODES = "aed aud brl cad chf czk dkk hkd huf idr ils lkr mxn myr nok nzd pln qar rub sar sek sgd thb zar kr"
_MONEY = {word: sign for sign, words in _CURRENCIES.items() for word in (sign, *words.split())}
_MONEY |= {code: code.upper() for code in _CODES.split()}
_MONEY |= {"r$": "BRL", "a$": "AUD", "au$": "AUD", "c$": "CAD", "ca$": "CAD", "nz$": "NZD", "zł": "PLN", "₽": "RUB"}

_FIGURE = r"\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?|\d[\d.,]*\d(?:e[+-]?\d\d?)?|\d(?:e[+-]?\d\d?)?|[.,]\d+"
_QUANTITY = re.compile(
    r"(?:(?:from|about|approx\.?|ca?\.|serves|ages?|~) ?)?(?P<minus>[-−])?"
    r"(?P<before>[a-z]{0,3}[$€£¥₹₱₩₺₽]|[a-z]{2,3}\.?)? ?"
    rf"(?P<low>{_FIGURE})(?:[,.]-)?(?: ?(?:-|–|to) ?[$€£¥₹₱₩₺]?(?P<high>{_FIGURE}))?(?P<thousands>k\b)?\+? ?"
    r"(?P<after>[^\d\s/(]{1,14}(?: [a-z]{1,10})?)??\.?(?: ?(?:/|per |out of |each)[\w. ]{0,16}| ?\([^()]*\))?"
)
_DURATION = re.compile(
    r"(?:p(?:(\d+)d)?t)?(?:(\d+) ?days?,? ?)?(?:(\d+(?:[.,]\d+)?) ?(?:hours?|hrs?|h)\.?,? ?(?:and )?)?"
    r"(?:(\d+) ?(?:minutes?|mins?|m)?\.?,? ?)??(?:(\d+) ?(?:seconds?|secs?|s))?"
)
CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = re.compile(
    r"(?:\w+day,? )?(?:(\d{4})[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d{4}|\d\d)"
    rf"|(?:\d\d?(?:st|nd|rd|th)?[-/ ])?{_MONTH},?(?: \d\d?(?:st|nd|rd|th)?,?)?[-/ ](\d{{4}}|\d\d))(?:[T ,(].*)?",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?<![\d.,])(1\d{3}|2[01]\d\d)(?!\d)")
_FRACTIONS = {"½": ".5", "¼": ".25", "¾": ".75", " 1/2": ".5", " 1/4": ".25", " 3/4": ".75"}
_FRACTION = re.compile(r"(\d?)( ?[½¼¾]|(?<=\d) (?:1/2|1/4|3/4)\b)")
_FIRST_DAY = datetime(1899, 12, 30)
LONGEST = 48  # characters; a longer cell is no quantity


@dataclass(frozen=True)
class Quantity:
    """`high` is the upper end of a range such as "10-15 min", and otherwise the number itself."""

    number: float
    high: float
    unit: str = ""


def unit_named(word: str) -> str:
    """The usual spelling of a known unit, or nothing."""
    return _UNITS.get(word.lower().rstrip("."), "")


def currency_named(word: str) -> str:
    """The sign of a currency that has one, the code of another, or nothing."""
    return _MONEY.get(word.lower().rstrip("."), "")


def factor(unit: str, to: str) -> float | None:
    """How many of `to` make one `unit`, if they measure the same."""
    if unit not in _SIZES and unit.removesuffix("s") == to.removesuffix("s"):
        return 1
    (family, size), (other, other_size) = _SIZES.get(unit, (-1, 1)), _SIZES.get(to, (-2, 1))
    return size / other_size if family == other else None


def decimal_mark(cells: Iterable[str]) -> str:
    """The mark before the fractions, as far as the cells show it. "1,234" alone shows nothing."""
    votes = {".": 0, ",": 0}
    for figure in re.findall(r"\d[\d.,]*\d", " ".join(cells)):
        if mark := _certain_mark(figure):
            votes[mark] += 1
    return max(votes, key=votes.__getitem__) if any(votes.values()) else ""


def _certain_mark(figure: str) -> str:
    marks = re.findall("[.,]", figure)
    if not marks:
        return ""
    if marks.count(marks[-1]) > 1:
        return "," if marks[-1] == "." else "."
    whole, _, last = figure.rpartition(marks[-1])
    return marks[-1] if len(marks) > 1 or len(last) != 3 or not 0 < len(whole) < 4 or whole == "0" else ""


def _number(figure: str, mark: str) -> float:
    mark = _certain_mark(figure) or mark
    whole, _, fraction = figure.partition(mark)
    if not re.fullmatch(r"\d*(e.*)?|\d{1,3}(\D\d{2,3})*\D\d{3}", whole):
        raise ValueError(figure)
    return float(whole if "e" in whole else re.sub(r"\D", "", whole) + "." + fraction)


def quantity(cell: str, mark: str = ".") -> Quantity | None:
    """`mark` is the decimal mark, for the figures that do not show it themselves."""
    if len(cell) > LONGEST:
        return None
    if cell.isascii() and cell.isdigit():
        return Quantity(float(cell), float(cell))
    text = _FRACTION.sub(lambda part: (part[1] or "0") + _FRACTIONS.get(part[2], _FRACTIONS.get(part[2][-1], "")), cell)
    text = unicodedata.normalize("NFKC", text).lower()
    parts = _QUANTITY.fullmatch(text)
    if not parts or (parts["before"] and not currency_named(parts["before"])):
        return duration(text)
    try:
        scale = (1000 if parts["thousands"] else 1) * (-1 if parts["minus"] else 1)
        low, high = (_number(figure, mark) * scale for figure in (parts["low"], parts["high"] or parts["low"]))
    except ValueError:
        return None
    word = (parts["before"] or parts["after"] or "").rstrip(".")
    unit = unit_named(word) or currency_named(word) or unit_named(word.split(" ")[0]) or word.split(" ")[-1]
    return Quantity(low, high, unit) if high >= low else None


def duration(cell: str) -> Quantity | None:
    """Such as "1h 35m", "PT1H30M" and "1:35:00", in minutes."""
    if (clock := CLOCK.fullmatch(cell)) and clock[3]:
        minutes = 60 * int(clock[1]) + int(clock[2]) + int(clock[3]) / 60
    elif (parts := _DURATION.fullmatch(cell.lower())) and any(parts.groups()) and not cell.isdigit():
        sizes = (1440, 1440, 60, 1, 1 / 60)
        minutes = sum(float(n.replace(",", ".")) * size for n, size in zip(parts.groups(), sizes, strict=True) if n)
    else:
        return None
    return Quantity(minutes, minutes, MINUTES)


def year_of(cell: str) -> int | None:
    """The year of a date, or the first in a cell such as "c1999" or "(2010-2015)"."""
    if len(cell) > LONGEST:
        return None
    if date := DATE.fullmatch(cell):
        year = int(date[1] or date[2] or date[3])
        return year if year > 99 else year + (2000 if year <= 35 else 1900)
    if re.fullmatch(r"[1-5]\d{4}(\.\d+)?", cell):  # a spreadsheet's count of days, where a date has lost its format
        return (_FIRST_DAY + timedelta(float(cell))).year
    if found := _YEAR.search(unicodedata.normalize("NFKC", cell)):
        return int(found[1])
    plain = quantity(cell, ".") if not re.fullmatch(r"[12]\.\d{3}", cell) else quantity(cell, ",")
    return (
        int(plain.number) if plain and not plain.unit and plain.number % 1 == 0 and 100 <= plain.number < 3000 else None
    )
