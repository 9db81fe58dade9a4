"""A message as the linker's finders see it, tables of phrases to look for in it, and the claims that they make."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from catrec_component.catalog.words import Words, singular
from catrec_component.read.things import Thing
from catrec_component.types import changed

T = TypeVar("T")
_ABBREVIATIONS = frozenset(("st", "dr", "mr", "mrs", "jr", "sr", "rs", "approx"))


class Rank(IntEnum):
    """Of two claims on the same words, the later kind wins."""

    NUMBER = auto()
    LACKING = auto()  # English for a fact that the catalogue lacks
    KEYWORD = auto()
    GUESS = auto()
    ENGLISH = auto()
    AMOUNT = auto()
    YEARS = auto()
    VALUE = auto()
    PERSON = auto()
    VOCABULARY = auto()
    CATEGORY = auto()


class Claim(NamedTuple):
    """A finder's reading of some characters. Without a thing, it says that they only look like one."""

    start: int
    end: int
    rank: Rank
    thing: Thing | None = None
    core: tuple[int, int] | None = None  # an amount's own characters, without the words around it

    @classmethod
    def of(cls, thing: Thing, rank: Rank) -> "Claim":
        return cls(thing.start, thing.end, rank, thing)


def strongest(claims: Iterable[Claim], size: int) -> list[Claim]:
    """The claims that stand, from left to right. A longer one beats those that it overlaps.

    Two amounts may both reach for a word between them, as in "under £20 weight under 2kg". The shorter keeps its core.
    """
    taken, standing, waiting = bytearray(size), [], sorted(claims, key=_precedence)
    for claim in waiting:  # a core is shorter than its claim, so it joins those that are still to come
        if taken.find(1, claim.start, claim.end) < 0:
            taken[claim.start : claim.end] = b"\1" * (claim.end - claim.start)
            standing.append(claim)
        elif claim.thing and claim.core and taken.find(1, *claim.core) < 0:
            thing = changed(claim.thing, start=claim.core[0], end=claim.core[1])
            insort(waiting, Claim.of(thing, claim.rank), key=_precedence)
    return sorted(standing, key=lambda claim: claim.start)


def _precedence(claim: Claim) -> tuple[int, int]:
    return claim.start - claim.end, -claim.rank


@dataclass(frozen=True)
class Line:
    """A message's tokens without the marks inside names, so that "sci-fi" is "sci fi". The lists run side by side."""

    text: str
    lowered: str  # as long as `text`
    words: list[str]
    stems: list[str]
    starts: list[int]
    ends: list[int]

    @classmethod
    def of(cls, tokens: Words) -> "Line":
        text = tokens.text
        words: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        for word, (start, end) in zip(tokens.plain, tokens.spans, strict=True):
            joined = bool(ends) and ends[-1] == start
            if joined and word in ("-", "'", "’") and (word != "-" or text[end : end + 1].isalnum()):
                continue
            if joined and word == "." and (words[-1] in _ABBREVIATIONS or _is_initial(text[starts[-1] : start])):
                continue
            words.append(word)
            starts.append(start)
            ends.append(end)
        lowered = text.replace("İ", "i").lower()  # it is the one letter whose lower case is longer
        return cls(text, lowered, words, list(map(singular, words)), starts, ends)

    def respelt(self, words: list[str]) -> "Line":
        return replace(self, words=words, stems=list(map(singular, words)))

    def word(self, at: int) -> str:
        """Empty beyond the message's ends."""
        return self.words[at] if 0 <= at < len(self.words) else ""

    def at(self, character: int) -> int:
        """The first token that begins at or after a character."""
        return bisect_left(self.starts, character)

    def span(self, first: int, last: int) -> tuple[int, int]:
        return self.starts[first], self.ends[last - 1]

    def claim(self, first: int, last: int, rank: Rank, thing: Thing | None, **changes: Any) -> Claim:
        """A claim on the tokens from `first` to before `last`, for a thing that is moved there."""
        start, end = self.span(first, last)
        return Claim(start, end, rank, thing and changed(thing, start=start, end=end, **changes))

    def has_capital(self, at: int) -> bool:
        """Whether the writer gave the word a capital that no sentence needs."""
        opens = self.word(at - 1) in ("", ".", "!", "?", "\n")
        return self.text[self.starts[at]].isupper() and not opens and not self.text.isupper()


def _is_initial(typed: str) -> bool:
    return len(typed) == 1 and typed.isalpha()


class Phrases(Generic[T]):
    """Phrases with a meaning each. Of equal phrases, the last one added holds."""

    def __init__(self, entries: Iterable[tuple[Sequence[str], T]] = ()) -> None:
        self.meanings = {tuple(words): meaning for words, meaning in entries if words}
        self._longest: dict[str, int] = {}
        for words in self.meanings:
            if len(words) > self._longest.get(words[0], 0):
                self._longest[words[0]] = len(words)
        self._reach = max(self._longest.values(), default=0)

    def at(self, words: Sequence[str], first: int) -> tuple[int, T] | None:
        """The end and the meaning of the longest phrase that begins at `first`."""
        if first < len(words):
            for last in range(min(first + self._longest.get(words[first], 0), len(words)), first, -1):
                if (key := tuple(words[first:last])) in self.meanings:
                    return last, self.meanings[key]
        return None

    def before(self, words: Sequence[str], last: int) -> tuple[int, T] | None:
        """The beginning and the meaning of the longest phrase that ends before `last`."""
        for first in range(max(last - self._reach, 0), last):
            if words[first] in self._longest and (key := tuple(words[first:last])) in self.meanings:
                return first, self.meanings[key]
        return None

    def scan(self, words: Sequence[str]) -> Iterator[tuple[int, int, T]]:
        """The longest phrase from each word on. They may overlap."""
        for first, word in enumerate(words):
            if word in self._longest and (found := self.at(words, first)):
                yield first, *found
