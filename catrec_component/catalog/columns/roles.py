"""Reads a column in a role. Each reader gives nothing where the values do not bear the role out."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from catrec_component import types
from catrec_component.catalog.cells import identifier, plain_text, unescaped, yes_or_no
from catrec_component.catalog.columns import lists, numbers, orders
from catrec_component.catalog.columns.figures import CLOCK, MINUTES, currency_named, factor, quantity, year_of
from catrec_component.catalog.columns.source import Source, Typed
from catrec_component.catalog.facts import LEVELS, STANDARD, Fact, FactType

NAMED = -1  # the rank of a column that --column names
URL = re.compile(r"https?://[^\s|\"']+?(?=,? |,https?:|[|\"']|$)")
_PICTURE_FILE = re.compile(r"[^/\\:,|]+\.(jpe?g|png|gif|webp|avif|svg)", re.IGNORECASE)
_SHOWN = "published publish active visible enabled released live public catalog search listed"
_NOT_SHOWN = (
    "-1 draft archived hidden private disabled inactive unlisted unpublished pending trash deleted discontinued future "
    "rumored planned inproduction postproduction canceled cancelled"
)
_OFFERED = dict.fromkeys(_SHOWN.split(), True) | dict.fromkeys(_NOT_SHOWN.split(), False)
_SHELVES = ("to-read", "currently-reading")  # these say something of the reader, not of the book
_MULTIPLES = dict.fromkeys(("p", "pence", "¢", "cent", "cents"), 0.01)
_MULTIPLES |= {"lakh": 1e5, "lakhs": 1e5, "m": 1e6, "million": 1e6, "cr": 1e7, "crore": 1e7}
_FREE = re.compile(r"free( to play)?|gratis", re.IGNORECASE)


@dataclass(frozen=True)
class Claim:
    """A column's claim to a role."""

    role: str
    source: Source
    rank: int  # as `Heading.rank` gives it, or NAMED
    neighbours: str  # the names of all the file's columns

    @property
    def sure(self) -> bool:
        """The owner named the role, or the heading is the role's own name."""
        return self.rank <= 0

    def typed(self, kind: FactType, meanings: Mapping[str, Any], expected: str = "") -> list[Typed]:
        """`meanings` has each cell that could be read. With `expected`, the others are faults under a sure heading."""
        misfits = frozenset(cell for cell in self.source.counts if cell not in meanings)
        fact = STANDARD.get(self.role) or Fact(self.role, kind)
        return [Typed(fact, self.source.spread(meanings), misfits=misfits, expected=expected if self.rank <= 1 else "")]

    @property
    def music(self) -> bool:
        return bool(re.search(r"\b(album|track|song)\b", self.neighbours))

    def mostly(self, fits: Callable[[str], object]) -> bool:
        return self.rank == NAMED or self.source.share(fits) >= 0.5


def read_role(claim: Claim) -> list[Typed]:
    return _READERS[claim.role](claim)


def _key(claim: Claim) -> list[Typed]:
    """An id that a spreadsheet has rounded to "9.78E+12" names nothing."""
    cells = set(claim.source.cells) if claim.sure else claim.source.counts
    ids = {cell: "" if re.fullmatch(r"\d[.,]\d{1,5}E\+\d+", cell) else identifier(cell) for cell in cells}
    return claim.typed(FactType.TEXT, ids) if claim.sure or any(ids.values()) else []


def _imdb_id(claim: Claim) -> list[Typed]:
    found = {cell: re.fullmatch(r"(?:tt)?(\d{1,9})", identifier(cell)) for cell in claim.source.counts}
    ids = {cell: f"tt{digits[1]:0>7}" for cell, digits in found.items() if digits}
    return claim.typed(FactType.TEXT, ids) if claim.mostly(ids.get) else []


def _title(claim: Claim) -> list[Typed]:
    """A title may well be "Unknown" or "None". Library records end theirs in a slash."""
    return claim.typed(FactType.TEXT, {cell: unescaped(cell).removesuffix(" /") for cell in set(claim.source.cells)})


def _choices(claim: Claim) -> list[Typed]:
    source = claim.source
    if claim.rank != NAMED and claim.role != "other_ids" and source.share(URL.match) > 0.5:
        return []
    if claim.rank > 1 and source.share(lambda cell: quantity(cell) or yes_or_no(cell) is not None) > 0.5:
        return []
    commas = claim.role in (types.CATEGORIES, types.KEYWORDS)
    split = lists.split_cells(source.counts, commas)
    if claim.role == types.KEYWORDS and not claim.sure and lists.are_phrases(split):
        return []
    if claim.role == types.CATEGORIES:  # an item in "Clothing > Hats" is in both
        split = lists.with_levels(
            {cell: tuple(one for one in own if one not in _SHELVES) for cell, own in split.items()}
        )
        split = {cell: lists.distinct(f" {LEVELS} ".join(own).split(f" {LEVELS} ")) for cell, own in split.items()}
        split = lists.spelt_alike(split, source.counts)
    elif claim.role == types.KEYWORDS:
        split = lists.spelt_alike(lists.without_underscores(split), source.counts)
    return claim.typed(FactType.CHOICE, split)


def _names(claim: Claim) -> list[Typed]:
    if claim.rank != NAMED and claim.source.share(lambda cell: not re.search(r"[^\W\d]", cell) or _stars(cell)) > 0.5:
        return []
    return claim.typed(
        FactType.CHOICE, lists.split_names(claim.source.counts, claim.music, claim.source.heading.words.endswith("s"))
    )


def _description(claim: Claim) -> list[Typed]:
    return claim.typed(FactType.TEXT, {cell: plain_text(cell) for cell in claim.source.counts})


def _address(claim: Claim) -> list[Typed]:
    """Of several pictures, the first is taken. A picture may also be a file that the web chat serves."""
    if claim.role == "link" and claim.rank <= 1:
        return claim.typed(FactType.TEXT, {cell: cell for cell in claim.source.counts})
    found = {cell: url[0] for cell in claim.source.counts if (url := URL.search(cell))}
    if claim.role == "image":
        found |= {cell: cell for cell in claim.source.counts if _PICTURE_FILE.fullmatch(cell)}
    return claim.typed(FactType.TEXT, found) if claim.mostly(found.get) else []


def _year(claim: Claim) -> list[Typed]:
    counts = claim.source.counts
    years: dict[str, int | None] = {cell: year for cell in counts if (year := year_of(cell))}
    if claim.source.share(lambda cell: len(cell) == 4) > 0.5:  # among years, 19999 is a slip and no count of days
        years = {cell: year for cell, year in years.items() if not re.fullmatch(r"\d{5}", cell)}
    if not claim.sure and not claim.mostly(years.get):
        return []
    years |= {
        cell: None for cell in counts if numbers.says_no_number(cell) or re.fullmatch(r"0(\.0)?|-\d{1,4}(\.0)?", cell)
    }
    return claim.typed(FactType.NUMBER, years, "a year such as 1999")


def _minutes(claim: Claim) -> list[Typed]:
    source, name = claim.source, claim.source.heading.name
    measures = name == "length" and re.search(r"\b(width|height)\b", claim.neighbours)
    other = measures or factor(source.heading.unit or MINUTES, MINUTES) is None
    if claim.rank != NAMED and (other or (name == "time" and "date" in claim.neighbours and source.share(CLOCK.match))):
        return []
    found, remark = numbers.durations(source, claim.music or "artist" in claim.neighbours)
    if not claim.sure and not (claim.mostly(found.get) and numbers.in_unit(found, MINUTES)):
        return []
    first, *others = numbers.number_columns(source, types.MINUTES, found, MINUTES)
    values = [value or None for value in first.values] if "run" in name else first.values  # dumps write 0 for unknown
    return [Typed(first.fact, values, remark, first.misfits, "a number of minutes such as 95"), *others]


def _stars(cell: str) -> float | None:
    """A rating such as "4.5", "4,5/5", "85%", "4 stars" or "★★★★"."""
    if re.fullmatch("[★⭐]+½?☆*", cell):
        return len(cell.rstrip("½☆")) + cell.count("½") / 2
    one = quantity(cell.replace(",", "."))
    return one.number if one and one.unit in ("", "%", "star", "stars", "points", "pts") and one.number >= 0 else None


def _rating(claim: Claim) -> list[Typed]:
    source = claim.source
    found: dict[str, float | None] = {cell: stars for cell in source.counts if (stars := _stars(cell)) is not None}
    given = sorted(set(filter(None, found.values())))
    limit = 10 if source.heading.key in ("ratings", "rate", "stars") else 100
    certified = any(cell not in found and orders.certificate_age(cell) is not None for cell in source.sample)
    fits = claim.mostly(lambda cell: cell in found or numbers.says_no_number(cell)) and found and not certified
    if claim.rank != NAMED and (not fits or (claim.rank > 1 and max(given, default=0) > limit)):
        return []
    if given and given[0] >= 1:  # where no rating lies between 0 and 1, a 0 stands for "not rated"
        found = {cell: stars or None for cell, stars in found.items()}
    found |= dict.fromkeys(filter(numbers.says_no_number, source.counts))
    return claim.typed(FactType.NUMBER, found, "a number such as 4.5")


def _count(claim: Claim) -> list[Typed]:
    counts: dict[str, float | None] = dict.fromkeys(filter(numbers.says_no_number, claim.source.counts))
    for cell, one in numbers.quantities(claim.source, whole=True).items():
        number = round(one.number * (1e6 if one.unit == "m" else 1), 6)
        if number >= 0 and number % 1 == 0:
            counts[cell] = number
    fits = claim.sure or claim.mostly(counts.__contains__)
    return claim.typed(FactType.NUMBER, counts, "a whole number such as 1200") if fits else []


def _certificate(claim: Claim) -> list[Typed]:
    source = claim.source
    found: dict[str, str | None] = {cell: cell for cell in source.counts if orders.certificate_age(cell) is not None}
    lettered = any(re.search("[A-Za-z]", cell) for cell in found)
    if source.heading.key == "rating" and claim.rank != NAMED:  # marks from A to F are no certificates
        lettered = any(len(cell) > 1 or cell in "GRU" for cell in found if not cell.isdigit())
    if not found or not claim.mostly(lambda cell: cell in found or cell.lower() in orders.UNRATED):
        return []
    if not lettered and claim.rank != NAMED and source.heading.key in ("rating", "classification", "agerating"):
        return []
    order = orders.certificate_order(found)
    found |= {cell: None for cell in source.counts if cell.lower() in orders.UNRATED}
    [typed] = claim.typed(FactType.ORDERED, found)
    return [replace(typed, fact=Fact(types.CERTIFICATE, FactType.ORDERED, order=order, safety=True))]


def _age(claim: Claim) -> list[Typed]:
    """The youngest age that an item suits. A whisky's age, or a dog's, is an ordinary number."""
    source = claim.source
    ages: dict[str, float | None] = {cell: 0 for cell in source.counts if cell.lower() in ("all", "all ages")}
    for cell, one in numbers.quantities(source).items():
        if one.number <= 21 or claim.rank == NAMED:
            ages[cell] = round(one.number / 12, 2) if one.unit in ("months", "m") else one.number
    its_own = source.heading.key == "age" and re.search(r"\b(abv|distillery|cask|breed|species)\b", claim.neighbours)
    if claim.rank != NAMED and (its_own or source.share(ages.__contains__) < 0.9):
        return []
    if source.heading.key == "requiredage":  # a game that requires no age may still be no game for children
        ages = {cell: age or None for cell, age in ages.items()}
    return claim.typed(FactType.NUMBER, ages)


def _price(claim: Claim) -> list[Typed]:
    """Each row's currency comes with it, where the cells name one."""
    source = claim.source

    def scale(unit: str) -> float:
        return next(
            (
                _MULTIPLES[word]
                for word in (unit, source.heading.hint, source.heading.words.rpartition(" ")[2])
                if word in _MULTIPLES
            ),
            1,
        )

    found = {cell: one for cell, one in numbers.quantities(source).items() if one.number >= 0}
    prices: dict[str, float | None] = {cell: round(one.number * scale(one.unit), 6) for cell, one in found.items()}
    prices |= dict.fromkeys(filter(_FREE.fullmatch, source.counts), 0)
    if not claim.mostly(prices.__contains__):
        return []
    if "cost" in source.heading.name:  # a meal that costs nothing has no known cost
        prices = {cell: price if price or _FREE.fullmatch(cell) else None for cell, price in prices.items()}
    unit = source.heading.unit if currency_named(source.heading.unit) else ""
    misfits = frozenset(source.counts.keys() - prices.keys())
    expected = "a price such as 12.50" if any(re.search(r"\d", cell) for cell in misfits) else ""
    remark = numbers.guessed_mark(source)
    price = Typed(Fact(types.PRICE, FactType.NUMBER, unit), source.spread(prices), remark, misfits, expected)
    signs = {cell: (currency_named(one.unit),) for cell, one in found.items() if currency_named(one.unit)}
    return [price, Typed(Fact(types.CURRENCY, FactType.CHOICE), source.spread(signs))] if signs else [price]


def _currency(claim: Claim) -> list[Typed]:
    """Such as "USD" and "Indian Rupees(Rs.)". What stands last decides."""
    signs = {}
    for cell in claim.source.counts:
        named = map(currency_named, reversed(re.findall(r"[^\s()]+", cell)))
        signs[cell] = (next(filter(None, named), cell.partition("(")[0].strip() or cell),)
    return claim.typed(FactType.CHOICE, signs)


def _offered(claim: Claim) -> list[Typed]:
    source, name = claim.source, claim.source.heading.name
    reverse = bool(re.search("hidden|archived|discontinued|draft|deleted|unpublished", name))
    found = {cell: _OFFERED.get(cell.lower().replace(" ", "")) for cell in source.counts}
    if claim.rank == NAMED or not re.search("status|state", name):
        found |= {cell: yes != reverse for cell in source.counts if (yes := yes_or_no(cell)) is not None}
    meanings = {cell: shown for cell, shown in found.items() if shown is not None}
    fits = claim.rank == NAMED or source.share(meanings.__contains__) > 0.95
    return claim.typed(FactType.FLAG, meanings, "yes or no") if fits else []


_READERS: dict[str, Callable[[Claim], list[Typed]]] = {
    **dict.fromkeys(("parent", "id"), _key),
    **dict.fromkeys((types.CATEGORIES, types.KEYWORDS, types.SERIES, "aliases", "other_ids", "related"), _choices),
    **dict.fromkeys((types.CREATORS, types.PEOPLE), _names),
    **dict.fromkeys((types.VOTES, "mentions"), _count),
    **dict.fromkeys(("link", "image"), _address),
    "imdb_id": _imdb_id,
    "title": _title,
    types.YEAR: _year,
    types.MINUTES: _minutes,
    types.RATING: _rating,
    types.CERTIFICATE: _certificate,
    types.AGE: _age,
    types.PRICE: _price,
    types.CURRENCY: _currency,
    types.DESCRIPTION: _description,
    "offered": _offered,
}
