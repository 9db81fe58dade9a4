"""What a heading says: a name, maybe a unit, and the roles that its column may have."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from catrec_component.catalog.columns.figures import currency_named, unit_named

_KNOWN = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CBaseLoader)
_PATTERNS = {role: [re.compile("|".join(line.split())) for line in lines] for role, lines in _KNOWN["roles"].items()}
ROLES = tuple(_PATTERNS)


def _kind(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_KNOWN['kinds'][name].split()).replace('_', ' ')})\b")


PRIVATE, BOOKKEEPING, CODE, COORDINATE = map(_kind, ("private", "bookkeeping", "code", "coordinate"))
PLACE, MAKER, VARIETY, ALLERGEN = map(_kind, ("place", "maker", "variety", "allergen"))
STOCK, TAKINGS, DURATION, _FAMILIAR = map(_kind, ("stock", "takings", "duration", "familiar"))
_AFTER_NUMBER = re.compile(r"(?<=[a-z]) ?\d\d?(?= name$|$)")


@dataclass(frozen=True)
class Heading:
    text: str  # as the file has it
    name: str  # its words in lower case, without the unit
    unit: str = ""
    hint: str = ""  # what stands in its brackets, in lower case

    @property
    def key(self) -> str:
        return self.name.replace(" ", "")

    def rank(self, role: str) -> int | None:
        """0 for the role's own name, more for headings that are less surely its, and None for the rest."""
        return next((rank for rank, pattern in enumerate(_PATTERNS[role]) if pattern.fullmatch(self.key)), None)

    @property
    def words(self) -> str:
        """All its words, with the unit."""
        return " ".join(re.findall(r"[^\W_]+", self.text.lower()))

    @property
    def unnumbered(self) -> str:
        """The name that "Genre 1" and "Genre 2" share."""
        return _AFTER_NUMBER.sub("", self.name)

    @property
    def familiar(self) -> bool:
        known = any(pattern.search(self.name) for pattern in (PLACE, MAKER, VARIETY, _FAMILIAR)) or STOCK.fullmatch(
            self.name
        )
        return len(self.name.split()) < 5 and bool(known or any(self.rank(role) is not None for role in ROLES))


@lru_cache(maxsize=4096)
def heading(text: str) -> Heading:
    brackets = r"\(([^()]*)\)|\[([^\[\]]*)\]"
    hint = " ".join(map("".join, re.findall(brackets, text))).strip().lower()
    outside = re.sub(brackets, " ", text).strip() or hint
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID\b|URL\b)", " ", outside)
    words = re.findall(r"[^\W_]+|[$€£¥₹₱₩₺%]", spaced.lower())
    named = re.findall(r"fl oz|[^\W\d_]+|[$€£¥₹₱₩₺%]", hint) if ":" not in hint else []  # "mm:ss" is a format
    unit = next(filter(None, map(_unit, named)), "")
    if hint.startswith("in ") and _unit(hint[3:]):
        unit = _unit(hint[3:])
    if len(words) > 1 and not unit and _ends_in_unit(words):
        unit = _unit(words.pop())
        words = words[:-1] if len(words) > 1 and words[-1] == "in" else words
    if len(words) > 1 and words[0] in "$€£¥₹₱₩₺%":
        unit = unit or words[0]
        del words[0]
    return Heading(text, " ".join(words), unit, hint)


def _unit(word: str) -> str:
    return unit_named(word) or currency_named(word)


def _ends_in_unit(words: list[str]) -> bool:
    """True of "duration ms" and "price in USD", but not of "release year", "listed in" and "opening hours"."""
    ambiguous = words[-1] in ("in", "s", "min", "year", "month", "week", "day", "second", "l", "m", "foot")
    measured = words[-2] in ("length", "width", "height", "depth", "duration", "time", "volume", "runtime", "distance")
    return bool(_unit(words[-1])) and (measured or not ambiguous) and words[-2] not in ("opening", "open", "of")
