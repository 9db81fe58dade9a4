"""A column that has no role becomes a fact whose type its values show, unless it is private or of no use."""

import re
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from catrec_component.catalog.cells import identifier, plain_text, yes_or_no
from catrec_component.catalog.columns import headings, lists, numbers
from catrec_component.catalog.columns.figures import DATE, quantity
from catrec_component.catalog.columns.orders import known_order
from catrec_component.catalog.columns.source import Source, Typed
from catrec_component.catalog.facts import Fact, FactType
from catrec_component.types import IN_STOCK

STOCK = "stock"
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]+\.[a-z]", re.IGNORECASE)
_PHONE = re.compile(r"(\+\d{1,3}[ -]?|\(\d{2,5}\) ?|0\d{2,4}[ -]|\d{3}-(?=\d{3}-\d{4}$))[\d ()-]{7,16}")
_LINK = re.compile(r"""[\["' c(]*(https?://|www\.|\S+\.(jpe?g|png|gif|webp)$)""", re.IGNORECASE)
_HEX_COLOUR = re.compile(r"#[\da-f]{3,8}|rgba?\(.*", re.IGNORECASE)
_CODE = re.compile(r"(?=\S*\d)[\w:/.-]{6,}")
_FIGURES = re.compile(r"[\[{(][-\d., ]+[\]})]")
_PRODUCT_KINDS = re.compile(r"(simple|variable|variation|grouped|external|configurable)(, (downloadable|virtual))*")
_STOCKED = re.compile(r"(in ?stock|low stock|limited|available|only \d+ left)\b.*")
_SOLD_OUT = re.compile(r"(out ?of ?stock|sold ?out|unavailable|not available|(on ?)?back ?order|pre ?order)\b.*")
_COUNTED = re.compile(
    r"\b(number|num|count|qty|quantity|stock|(bed|bath)?rooms|beds|copies|seasons|floors?|nights|min\w*mum|max\w*)\b"
)
_PADDING = re.compile(
    r"^(variant|is|has|product|item|recipe) |^(original|primary|production) (?=lang|countr|colo)"
    r"| (names?|list|code|text|cleansed)$"
)
_FOR_PEOPLE = re.compile(r"accommodates|sleeps|serves|(max(imum)? )?(guests|persons|occupancy)")
_SINGLE = re.compile(r"\b(album|collection|label|edition|title|name)$")
_NEVER_ZERO = re.compile(r"\b(weight|width|height|length|depth|pages|cost|budget|revenue|metacritic|year)\b")
_PROSE = re.compile(r"\b(address|street|instructions?|directions?|steps|method|description|summary|tagline|hours)\b")


class Reason(Enum):
    """Why a column is left out, in the report's words."""

    PRIVATE = "looks private"
    IGNORED = "as you asked"
    BOOKKEEPING = "bookkeeping"
    CODE = "ids or codes"
    COORDINATE = "coordinates"
    LINK = "further links or pictures"
    CONSTANT = "the same for every item"
    REPEAT = "repeats another column"
    EMPTY = "empty"


def looks_private(source: Source) -> bool:
    personal = source.share(lambda cell: len(cell) < 80 and (_EMAIL.search(cell) or _PHONE.fullmatch(cell))) > 0.5
    return bool(headings.PRIVATE.search(source.heading.name)) or (personal and not _is_code(source.heading.name))


def _is_code(name: str) -> bool:
    return bool(headings.CODE.search(name)) and not re.search("language|dress|country|post|zip", name)


def why_useless(source: Source) -> Reason | None:
    name, counts = source.heading.name, source.counts
    if source.option:
        return None
    if headings.BOOKKEEPING.search(name) or source.share(_PRODUCT_KINDS.fullmatch) == 1:
        return Reason.BOOKKEEPING
    if headings.COORDINATE.search(name):
        return Reason.COORDINATE
    if source.share(_LINK.match) > 0.5:
        return Reason.LINK
    unique = len(counts) == sum(counts.values()) >= 8
    lettered = source.share(lambda cell: _CODE.fullmatch(cell) and not DATE.fullmatch(cell) and not quantity(cell))
    counter = unique and len(counts) >= 20 and list(counts)[1:] == [str(row) for row in range(2, len(counts) + 1)]
    numbered_country = "country" in name and source.share(str.isdigit) > 0.5
    coded = source.share(lambda cell: _HEX_COLOUR.fullmatch(cell) or _FIGURES.fullmatch(cell)) > 0.5
    if not name or _is_code(name) or numbered_country or coded or counter or (unique and lettered > 0.9):
        return Reason.CODE
    return None


def fact_name(source: Source) -> str:
    """The heading's words, less those that only say what kind of column it is."""
    name = _PADDING.sub("", source.heading.name)
    if name == "variant" and source.heading.unit in ("g", "kg"):
        return "weight"
    return re.sub(r"^(num|no|number) (of )?(?=\w+s$)", "", name) or source.heading.name


def infer(source: Source, wanted: Fact | None = None) -> list[Typed]:
    """`wanted` is the fact that it has to be, where the owner or a trained model has decided that."""
    name = wanted.name if wanted else fact_name(source)
    kind = wanted.type if wanted else None
    stock = bool(headings.STOCK.fullmatch(name))
    if kind is FactType.FLAG or (not kind and _is_flag(source, name, stock)):
        return [_flags(source, IN_STOCK if stock else name, stock)]
    if kind is FactType.NUMBER or not (kind or source.option or re.search("post ?code|zip", source.heading.name)):
        unit = wanted.unit if wanted else ""
        if columns := numbers.guessed_numbers(source, name, forced=bool(kind), unit=unit):
            first, *others = columns
            if stock and not first.fact.unit:
                first = replace(first, fact=Fact(STOCK, FactType.NUMBER, hidden=True))
            elif _FOR_PEOPLE.fullmatch(name) and not first.fact.unit:
                first = replace(first, fact=replace(first.fact, unit="people"))
            elif _NEVER_ZERO.search(name):
                first = replace(first, values=[number or None for number in first.values])
            return [first, *others]
    single = any(kind.search(name) for kind in (headings.PLACE, headings.MAKER, _SINGLE)) and not name.endswith("s")
    commas = source.option or lists.reads_as_lists(source.sample, likely=not single)
    keep = ("none",) if kind is FactType.ORDERED or _says_none(source, name) else ()
    cells = {*source.counts, *(cell for cell in set(source.cells) if cell.lower() in keep)}
    split = lists.split_cells(cells, commas, keep)
    if source.option and not kind and {one.lower() for own in split.values() for one in own} <= {"yes", "no"}:
        offers = {cell: "yes" in map(str.lower, own) for cell, own in split.items()}
        return [Typed(Fact(name, FactType.FLAG), source.spread(offers))]
    if kind is FactType.TEXT or (not kind and _is_text(source, name, split)):
        return [_texts(source, name)]
    return [_choices(source, name, split, wanted)]


def _is_flag(source: Source, name: str, stock: bool) -> bool:
    if stock and source.share(_tells_stock) > 0.9:
        return True
    digits = source.share(lambda cell: cell[0].isdigit()) > 0.5
    asks = bool(re.match(r"(is|has|in) ", source.heading.name)) or source.heading.text.endswith("?")
    if digits and (source.share(lambda cell: yes_or_no(cell) is not None) < 1 or (_COUNTED.search(name) and not asks)):
        return False
    return source.share(lambda cell: yes_or_no(cell) is not None) > 0.95 and not source.heading.unit


def _stocked(cell: str) -> bool | None:
    words = cell.lower().rpartition("/")[2].replace("_", " ").replace("-", " ")
    return True if _STOCKED.fullmatch(words) else False if _SOLD_OUT.fullmatch(words) else None


def _tells_stock(cell: str) -> bool:
    return _stocked(cell) is not None


def _flags(source: Source, name: str, stock: bool) -> Typed:
    """Where only yeses are marked, an empty cell means no, unless an allergy may depend on it."""
    found = {cell: _stocked(cell) if stock and _tells_stock(cell) else yes_or_no(cell) for cell in source.counts}
    misfits = frozenset(cell for cell, yes in found.items() if yes is None)
    safety = bool(headings.ALLERGEN.search(name))
    if False not in found.values() and not safety and not stock:
        found[""] = False
    return Typed(Fact(name, FactType.FLAG, safety=safety), source.spread(found), misfits=misfits)


def _says_none(source: Source, name: str) -> bool:
    """Whether "none" is a value here, as it is of allergens and on a scale, and no word for "unknown"."""
    return bool(headings.ALLERGEN.search(name) or known_order({"none", *source.counts}))


def _is_text(source: Source, name: str, split: Mapping[str, lists.Values]) -> bool:
    if source.option:
        return False
    if _PROSE.search(name) or source.share(DATE.fullmatch) > 0.5 or source.share(lambda cell: "</" in cell) > 0.2:
        return True
    recurring = len(source.counts) < sum(source.counts.values()) / 3 and max(map(len, source.sample)) < 100
    sentences = source.share(lambda cell: cell.endswith((".", "!")) and cell.count(" ") > 3) > 0.5
    return not recurring and (sentences or lists.are_phrases({cell: split[cell] for cell in source.sample}))


def _texts(source: Source, name: str) -> Typed:
    """A long text is searched and can be asked for, but would crowd a card."""
    texts = {
        cell: plain_text("; ".join(lists.bracketed(cell) or [cell]).replace(".; ", ". ")) for cell in source.counts
    }
    long = source.share(lambda cell: len(texts[cell]) > 120) > 0.25
    return Typed(Fact(name, FactType.TEXT, hidden=long or "description" in name), source.spread(texts))


def _choices(source: Source, name: str, split: Mapping[str, lists.Values], wanted: Fact | None) -> Typed:
    split = lists.without_underscores(lists.with_levels(split) if ">" in "".join(source.sample) else split)
    written_out = _written_out(name, {value for own in split.values() for value in own})
    split = {
        cell: lists.distinct(identifier(written_out.get(one, one)).rstrip(",;:") for one in own)
        for cell, own in split.items()
    }
    split = lists.spelt_alike(split, source.counts)
    if wanted and wanted.order:
        steps = {step.casefold(): step for step in wanted.order}
        found = {cell: steps[own[0].casefold()] for cell, own in split.items() if own and own[0].casefold() in steps}
        misfits = frozenset(source.counts.keys() - found.keys())
        return Typed(wanted, source.spread(found), misfits=misfits, expected=f"one of {', '.join(wanted.order)}")
    return Typed(Fact(name, FactType.CHOICE, safety="allerg" in name), source.spread(split))


def _written_out(name: str, values: set[str]) -> dict[str, str]:
    """The English names of the languages or countries that are given by their codes."""
    codes = [value for value in values if re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z]{2})?", value)]
    if not re.search(r"\b(lang|languages?|country|countries)\b", name) or len(codes) < len(values) * 0.8:
        return {}
    from babel.core import Locale, get_global

    if "lang" in name:
        names, aliases = Locale("en").languages, get_global("language_aliases")
        short = {code: re.split("[-_]", code)[0].lower() for code in codes}
        found = {code: names.get(key) or names.get(aliases.get(key, "")) for code, key in short.items()}
    else:
        found = {code: Locale("en").territories.get(code.upper()) for code in codes}
    return {code: english for code, english in found.items() if english}
