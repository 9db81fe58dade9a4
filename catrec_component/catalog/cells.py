"""The values in a catalogue's cells, as spreadsheets and people spell them. A bad one raises ValueError."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal

_UNKNOWN = frozenset({"n/a", "#n/a", "na", "nan", "null", "none", "unknown", "-", "–", "—", "?", "\\n"})
_FORMULA = re.compile(r"'*[=+\-@]")
_WHOLE = re.compile(r"(\d{1,3}(?:([,. '’])\d{3})(?:\2\d{3})*|\d{1,12})(?:[.,]0{1,2})?")
_EXPONENT = re.compile(r"\d(?:\.\d+)?[eE][+-]?\d\d?")
_DURATION = re.compile(r"(?:(\d{1,3}) ?(?:hours?|hrs?|h)\.? ?)?(?:(\d{1,5}) ?(?:minutes?|mins?|m)?\.?)?")
_YEAR = re.compile(r"(\d{4})-\d\d-\d\d(?:[T ].*)?|\d\d?[./]\d\d?[./](\d{4})")
_RATING = re.compile(r"(\d{1,3}(?:[.,]\d+)?|[.,]\d+)(?: ?/ ?\d+)?")


def is_unknown(cell: str) -> bool:
    return cell.casefold() in _UNKNOWN or cell == "(no genres listed)"


def quote_formula(cell: str) -> str:
    """Mark as text what a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unquote_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def number(field: str, cell: str) -> float:
    cell = unicodedata.normalize("NFKC", cell)
    return NUMBERS[field](format(Decimal(cell).normalize(), "f") if _EXPONENT.fullmatch(cell) else cell)


def identifier(cell: str) -> str:
    """Undo the ".0" that a column of whole numbers gets on its way through a data frame."""
    return cell.removesuffix(".0") if cell.removesuffix(".0").isdecimal() else cell


def _count(cell: str) -> int:
    if not (whole := _WHOLE.fullmatch(cell)):
        raise ValueError("a whole number such as 1200")
    return int(re.sub(r"\D", "", whole[1]))


def _year(cell: str) -> int:
    if date := _YEAR.fullmatch(cell):
        return int(date[1] or date[2])
    if not _WHOLE.fullmatch(cell) or not 100 <= _count(cell) <= 2999:
        raise ValueError("a year such as 1999")
    return _count(cell)


def _minutes(cell: str) -> int:
    if _WHOLE.fullmatch(cell):
        return _count(cell)
    if not (duration := _DURATION.fullmatch(cell.lower())):
        raise ValueError("a number of minutes such as 95")
    return 60 * int(duration[1] or 0) + int(duration[2] or 0)


def _rating(cell: str) -> float:
    if not (rating := _RATING.fullmatch(cell)):
        raise ValueError("a number such as 4.5")
    return float(rating[1].replace(",", "."))


NUMBERS: dict[str, Callable[[str], float]] = {
    "year": _year,
    "minutes": _minutes,
    "rating": _rating,
    "votes": _count,
    "mentions": _count,
}
