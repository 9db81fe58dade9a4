"""Cells that hold several values: "Drama|Crime", "Drama, Crime", "['Drama', 'Crime']", JSON, and "Clothing > Hats"."""

import ast
import json
import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from catrec_component.catalog.cells import is_unknown, unescaped
from catrec_component.catalog.facts import LEVELS
from catrec_component.catalog.item_table import SEPARATOR

Values = tuple[str, ...]

_BRACKETED = re.compile(r"\[(.*)\]|\{(.*)\}|c\((\".*)\)|(\"[^\"]*\")")
_PART = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'(?=\s*(?:,|$))|([^,]+))""")
_NOT_A_PART = r"(?! ?(?:inc|ltd|llc|co|jr|sr|ii|iii|ph\.?d|m\.d|d\.c|s\.a)\b\.?(?:[,;]|$))"
_COMMA = re.compile(rf"(?<!\\)(?:;|,(?!\d{{3}}\b){_NOT_A_PART})(?![^(),;]*(?:[,;][^(),;]*){{0,8}}\))", re.IGNORECASE)
_LEVEL = re.compile(r" ?(?:>+|›|») ?(?=[^\W\d]|\d+\D)| -- ")
_FILED_NAME = re.compile(
    r"([^,\d]+), ([^,\d]+?)(?<!\b[A-Z])\.?(?:,? \(?\d{4}.*)?|([^,\d]+), ([^,\d]+?)(?:,? \(?\d{4}.*)?"
)
_CREDIT = re.compile(r" ?\((?:goodreads author|[a-z]*(?:tor|ter|thor)|foreword|introduction)\)", re.IGNORECASE)


def distinct(values: Iterable[str]) -> Values:
    return tuple(dict.fromkeys(filter(None, map(str.strip, values))))


def bracketed(cell: str) -> Values | None:
    """The values of a cell in the notation of JSON, Python, PostgreSQL or R. None for any other cell."""
    if not (inside := _BRACKETED.fullmatch(cell)):
        return None
    for parse in (json.loads, ast.literal_eval):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Python warns of a backslash that escapes nothing
                return distinct(_names(parse(cell)))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    parts = map("".join, _PART.findall("".join(filter(None, inside.groups()))))
    return distinct(part.strip("[]{}") for part in parts)


def _names(data: Any) -> Iterable[str]:
    if isinstance(data, Mapping):
        named = [data[key] for key in ("name", "title", "label", "description", "value") if data.get(key)]
        data = named[:1] or [key for key, value in data.items() if value not in (None, False, "False", "None", "")]
    if isinstance(data, list | tuple | set):
        for part in sorted(data, key=str) if isinstance(data, set) else data:
            yield from _names(part)
    elif data is not None:
        yield "".join(filter(str.isprintable, " ".join(str(data).split())))


def split_cells(cells: Collection[str], commas: bool, keep: Collection[str] = ()) -> dict[str, Values]:
    """The values of each cell. Commas and semicolons part them only if `commas` is set and no cell has a `|`.

    A list of nothing but words for "unknown" is empty, unless they are words to `keep`.
    """
    commas = commas and not any(SEPARATOR in cell for cell in cells)
    split = {}
    for cell in cells:
        parts: Iterable[str] | None = bracketed(cell) if cell[-1] in ']})"' else None
        if parts is None:
            text = unescaped(cell)
            parts = [part.replace("\\,", ",") for part in _COMMA.split(text)] if commas else text.split(SEPARATOR)
        own = distinct(parts)
        split[cell] = () if all(is_unknown(part) and part.lower() not in keep for part in own) else own
    return split


def reads_as_lists(cells: Sequence[str], likely: bool) -> bool:
    """Whether the commas of a column part values. They do if the parts are short, and recur or lists are `likely`."""
    lists = [own for cell in cells if len(own := distinct(_COMMA.split(cell))) > 1]
    parts = [part for values in lists for part in values]
    if not lists or sum(len(part.split()) > 4 for part in parts) > len(parts) / 8:
        return False
    uses = Counter(part for cell in cells for part in distinct(_COMMA.split(cell)))
    recurring = sum(uses[part] > 1 for part in parts) / len(parts)
    return likely or (recurring > 0.4 and len(lists) > len(cells) / 4)


def split_names(cells: Collection[str], music: bool, plural: bool) -> dict[str, Values]:
    """People's names. A column that mostly has them filed, as "Austen, Jane, 1775-1817", is turned round.

    In `music`, "Drake, Rihanna" are two. So are "Homer, Robert Fagles" under a `plural` heading.
    """
    split = split_cells(cells, commas=False)
    if not any(SEPARATOR in cell for cell in cells):
        split = {cell: distinct(n for part in parts for n in part.split(";")) for cell, parts in split.items()}
    names = {name for parts in split.values() for name in parts}
    filed = {name for name in names if not music and _is_filed(name)}
    if len(filed) > max(1, len(names) / 2):
        return {cell: distinct(map(_turned, parts)) for cell, parts in split.items()}
    if any(SEPARATOR in cell for cell in cells):
        return split
    plain = [cell for cell in cells if cell[-1] not in "]}"]
    listed = sum(len(_COMMA.split(name)) > 1 for name in names - filed) > len(filed)
    listed |= plural and any(name.count(" ") > 1 for name in filed)
    return split | {cell: distinct(n for part in split[cell] for n in _parted(part, listed)) for cell in plain}


def _is_filed(name: str) -> bool:
    parts = _FILED_NAME.fullmatch(name)
    return bool(
        parts and len(_COMMA.split(name)) > 1 and (" " not in (parts[1] or parts[3]) or re.search(r"\d{4}", name))
    )


def _turned(name: str) -> str:
    parts = _FILED_NAME.fullmatch(re.sub(r" \(\D*\)", "", name)) if len(_COMMA.split(name)) > 1 else None
    return f"{parts[2] or parts[4]} {parts[1] or parts[3]}" if parts else name


def _parted(text: str, listed: bool) -> Values:
    """Split "Tom Hanks, Meg Ryan", but not "AC/DC", and "Cher, Madonna" only in a column that is `listed`."""
    text = _CREDIT.sub("", text)
    parts = distinct(_COMMA.split(text))
    if len(parts) > 1 and (listed or all(" " in part for part in parts)):
        return parts
    parts = distinct(text.split("/"))
    return parts if sum(" " in part for part in parts) > len(parts) / 2 else (text,)


def with_levels(split: Mapping[str, Values]) -> dict[str, Values]:
    """Writes every hierarchy as "Clothing > Hats", whichever mark stands between its levels."""
    values = {value for parts in split.values() for value in parts}
    slashed = [value for value in values if "/" in value]
    paths = len(slashed) > len(values) / 2 and any(value.count("/") > 1 or " / " in value for value in slashed)
    levels = {value: distinct(value.split("/") if paths else _LEVEL.split(value)) for value in values}
    if not (changed := {value: f" {LEVELS} ".join(parts) for value, parts in levels.items() if len(parts) > 1}):
        return dict(split)
    return {cell: distinct(changed.get(value, value) for value in parts) for cell, parts in split.items()}


def spelt_alike(split: Mapping[str, Values], counts: Mapping[str, int]) -> dict[str, Values]:
    """Of a value in several letter cases or typographies, the commonest wins. `counts` has each cell's rows."""
    uses: Counter[str] = Counter()
    for cell, parts in split.items():
        uses.update(dict.fromkeys(parts, counts[cell]))
    usual = {_spelling(value): value for value, _ in reversed(uses.most_common())}
    if len(usual) == len(uses):
        return dict(split)
    return {cell: distinct(usual[_spelling(value)] for value in parts) for cell, parts in split.items()}


def _spelling(value: str) -> str:
    return unicodedata.normalize("NFKC", value).casefold().replace("’", "'").replace("–", "-").removesuffix(".")


def without_underscores(split: Mapping[str, Values]) -> dict[str, Values]:
    """People type "gift for her", not "gift_for_her"."""
    return {
        cell: distinct(part.replace("_", " ") for part in own) if "_" in cell else own for cell, own in split.items()
    }


def are_phrases(split: Mapping[str, Values]) -> bool:
    """Whether the values are too wordy to choose from: sentences, or lines of a recipe such as "2 cups of flour"."""
    parts = [part for own in islice(split.values(), 500) for part in own]
    wordy = sum(len(words := part.split()) > 6 or (len(words) > 1 and words[0][0].isnumeric()) for part in parts)
    return wordy > 0.4 * len(parts)
