"""The stretches of a message that could be a title, each with the item that it would mean."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.title_index import NameIndex, allowed_typos
from catrec_component.catalog.words import Words, fold_lines
from catrec_component.read.titles.matching import AS_WRITTEN, Extent, Match, Matcher, Typed
from catrec_component.read.titles.word_levels import COMMON, RARE, WRITTEN, Lexicon

_LONGEST = 24  # words in a name
_WIDEST_GAP = 5  # tokens from one word of a name to the next
_MOST_TYPOS = 3
_LEAD = 0.1  # by which a misspelt name must beat one that is spelt right
_FAMOUS = 0.55
_LEAST_SURPRISE = 13  # bits, for less than a whole name: "shawshank" and "harry potter" pass, "good" does not
_QUOTES = frozenset("\"“”'‘’«»*_")
_LETTERS = re.compile(r"(?<![^\s(\"“])[A-Za-z](?:[.*-][A-Za-z]){2,}\b")
VERSION_WORDS = {"original": -1, "old": -1, "new": 1, "newest": 1, "latest": 1, "remake": 1, "reboot": 1}


class Candidate(NamedTuple):
    first: int  # tokens, the last one excluded; a year typed with the title is inside
    last: int
    match: Match
    dated: bool
    quoted: bool


class _Hit(NamedTuple):
    first: int
    last: int
    key: str
    extent: Extent
    typos: int = 0


class CandidateSearch:
    def __init__(self, catalog: Catalog, index: NameIndex, lexicon: Lexicon) -> None:
        self._index = index
        self._lexicon = lexicon
        self._has_category = catalog.flags.any(axis=0)
        self._beginning_with = lru_cache(maxsize=8192)(index.beginning_with)
        self._match = lru_cache(maxsize=8192)(Matcher(catalog, self._index))

    def __call__(self, words: Words, lenient: bool = False) -> list[Candidate]:
        """With `lenient`, also the everyday words that only a little-known item is named by."""
        places = [at for at, key in enumerate(words.keys) if key]
        found: dict[tuple[int, int], Candidate] = {}

        def consider(hits: Iterator[_Hit]) -> None:
            for hit in hits:
                candidate = self._candidate(words, hit)
                if candidate and (lenient or self._is_plausible(words, candidate)):
                    rival = found.get(hit[:2])
                    if not rival or candidate.match.worth > rival.match.worth + _LEAD:
                        found[hit[:2]] = candidate

        consider(self._spelt_right(words, places))
        consider(_spelt_out(words))
        # A little-known title may be a slip for a famous one, as "the dark night" is.
        suspects = {
            at
            for (first, last), title in found.items()
            if last - first > 1 and title.match.kind == "title" and self._is_obscure(title.match)
            for at in range(first, last)
        }
        consider(self._spelt_nearly(words, places, suspects))
        return list(found.values())

    def _spelt_right(self, words: Words, places: list[int]) -> Iterator[_Hit]:
        """From each word, walk on for as long as some name begins that way."""
        keys = self._index.keys
        for start, first in enumerate(places):
            key, previous = "", first
            names = self._beginning_with(words.keys[first])
            name, end = names.start, names.stop
            for at in places[start : start + _LONGEST]:
                key += words.keys[at]
                name = bisect_left(keys, key, name, end) if at > first else name
                if name == end or not keys[name].startswith(key) or at - previous > _WIDEST_GAP:
                    break
                previous = at
                if keys[name] == key:
                    yield _Hit(first, at + 1, key, "whole")
                elif at > first or self._lexicon.level(words.plain[at]) <= RARE + 2:
                    yield _Hit(first, at + 1, key, "beginning")

    def _spelt_nearly(self, words: Words, places: list[int], suspects: set[int]) -> Iterator[_Hit]:
        """Names found from one rare or suspect word, whose other words are misspelt or left out."""
        typed = [words.keys[at] for at in places]
        for anchor, word in enumerate(typed):
            level = self._lexicon.level(words.plain[places[anchor]])
            if (level > RARE and (level >= COMMON or places[anchor] not in suspects)) or not allowed_typos(word):
                continue
            seen = set()
            for name, spelt, place in self._index.near(word):
                left = place and _agreeing(typed, anchor, spelt, place, -1)
                right = _agreeing(typed, anchor, spelt, place, 1)
                whole = left + right + 1 == len(spelt)
                # One word alone must be no everyday one, and one from inside a name must be unheard of and exact.
                if not left + right and (level > WRITTEN or (place and (level or word != spelt[place]))):
                    continue
                part = "".join(spelt[place - left : place + right + 1])
                typos = OSA.distance("".join(typed[anchor - left : anchor + right + 1]), part)
                extent: Extent = "whole" if whole else "beginning" if place == left else "fragment"
                if (typos or extent == "fragment") and typos <= _MOST_TYPOS and (part, extent) not in seen:
                    seen.add((part, extent))
                    key = self._index.keys[name] if extent == "fragment" else part
                    yield _Hit(places[anchor - left], places[anchor + right] + 1, key, extent, typos)

    def _candidate(self, words: Words, hit: _Hit) -> Candidate | None:
        plain, first, last = words.plain, hit.first, hit.last
        core = tuple(plain[first:last])
        if hit.extent != "whole" and self._lexicon.surprise(filter(str.isalnum, core)) < _LEAST_SURPRISE:
            return None
        lead = first
        while lead and first - lead < 3 and not words.keys[lead - 1]:
            lead -= 1
        tail = plain[last] if last < len(plain) and not words.keys[last] and plain[last].isalpha() else ""
        typed = Typed(hit.key, hit.extent, hit.typos, tuple(plain[lead:first]), core, tail)
        if not (match := self._match(typed)):
            return None
        first, last, dated = first - match.before, last + match.after, False
        if plain[last : last + 1] == ["1"]:  # the first of a series seldom has its number
            last += 1
        for year, wider, bracketed in _years_beside(plain, first, last):
            if (of_year := self._match(typed._replace(year=year))) or bracketed:
                match, (first, last), dated = of_year or match, wider, True
                break
        before, after = plain[first - 1] if first else "", plain[last] if last < len(plain) else ""
        if not dated and (age := VERSION_WORDS.get(before) or VERSION_WORDS.get(after)):
            match = self._match(typed._replace(age=age)) or match
        return Candidate(first, last, match, dated, before in _QUOTES and after in _QUOTES)

    def _is_obscure(self, match: Match) -> bool:
        """An item with categories and no fame at all is new, not obscure."""
        return match.fame < _FAMOUS if match.fame else not self._has_category[match.row]

    def _is_plausible(self, words: Words, candidate: Candidate) -> bool:
        """Spare the network the everyday words that it would always turn down."""
        match = candidate.match
        if candidate.dated or candidate.quoted or self._lexicon.ordinariness(match.words) < COMMON:
            return True
        if match.kind != "title" or match.fit not in AS_WRITTEN:
            return False
        capital = candidate.first > 0 and words.text[words.spans[candidate.first][0]].isupper()
        return match.fame >= _FAMOUS or not match.fame or capital or len(match.words) > 1


def _spelt_out(words: Words) -> Iterator[_Hit]:
    """Letters with marks between them, as in "M*A*S*H", may be those of one word."""
    for letters in _LETTERS.finditer(words.text):
        first, last = (bisect_left(words.spans, (at, 0)) for at in letters.span())
        yield _Hit(first, last, fold_lines(letters[0][::2])[0].strip(), "whole")


def _agreeing(typed: list[str], anchor: int, spelt: list[str], place: int, step: int) -> int:
    """For how many words the message goes on like the name, in one direction."""
    count = 0
    while 0 <= (anchor := anchor + step) < len(typed) and 0 <= (place := place + step) < len(spelt):
        word, other = typed[anchor], spelt[place]
        typos = word != other and OSA.distance(word, other)
        if typos > _MOST_TYPOS or (typos and typos > max(allowed_typos(word), allowed_typos(other))):
            break
        count += 1
    return count


def _years_beside(plain: list[str], first: int, last: int) -> Iterator[tuple[int, tuple[int, int], bool]]:
    """Years that may belong to the title: each with the tokens of both together, and whether it is in brackets."""
    for at in (last, last + 1, last + 2, last + 3, first - 1):
        if 0 <= at < len(plain) and len(plain[at]) == 4 and plain[at].isdecimal() and plain[at][0] in "12":
            year, between = int(plain[at]), plain[last:at]
            if at < first:
                yield year, (at, last), False
            elif between[-1:] in (["("], ["["]) and plain[at + 1 : at + 2] in ([")"], ["]"], ["/"], [","]):
                if not any(map(str.isalnum, between)):  # the bracket may hold more: "(2011/I)"
                    closing = next((end for end in range(at + 1, min(at + 4, len(plain))) if plain[end] in ")]"), at)
                    yield year, (first, closing + 1), True
            elif between in ([], [","], ["from"], ["-"], [",", "the"], [",", "from"]):
                yield year, (first, at + 1), False
