"""The stretches of a message that could be a title, each with the item that it would mean."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA

from catrec_component.model.catalog import Catalog
from catrec_component.read.titles.index import NameIndex, allowed_typos, renown
from catrec_component.read.titles.lexicon import COMMON, RARE, WRITTEN, Lexicon
from catrec_component.read.titles.words import ARTICLES, Words

_LONGEST = 24  # words in a name
_WIDEST_GAP = 5  # tokens from one word of a name to the next
_NAMESAKES = 8
_FAMOUS = 0.55
_SHORTEST_BEGINNING = 13  # in bits of surprise: "shawshank" and "harry potter" pass, "good" does not
_QUOTES = frozenset("\"“”'‘’«»*")
_AGES = {"original": -1, "old": -1, "new": 1, "newest": 1, "latest": 1, "remake": 1, "reboot": 1}
# What a way of matching is worth beside fame, when several items answer to the same words.
_KIND_WORTH = {"title": 0.0, "alias": -0.15, "part": -0.15, "beginning": -0.3, "fragment": -0.4}
_FIT_WORTH = {"same": 0.0, "bare": -0.1, "spacing": -0.1, "loose": -0.3, "cut": -0.5, "typo": -0.3, "typos": -0.5}


class Match(NamedTuple):
    """How some typed words answer to one name."""

    row: int
    kind: str  # one of _KIND_WORTH
    fit: str  # one of _FIT_WORTH
    words: tuple[str, ...]  # as typed, with the name's own article and without marks
    before: int  # tokens of the name before its first key word and after its last
    after: int
    broken: bool  # a mark stands between the words that the name does not have


class Candidate(NamedTuple):
    first: int  # tokens, the last one excluded; a year typed with the title is inside
    last: int
    match: Match
    dated: bool
    quoted: bool


class CandidateSearch:
    def __init__(self, catalog: Catalog, lexicon: Lexicon) -> None:
        self._index = NameIndex(catalog)
        self._lexicon = lexicon
        self._fame = renown(catalog)
        self._years = catalog.years
        self._match = lru_cache(maxsize=8192)(self._best_match)

    def __call__(self, words: Words, lenient: bool = False) -> list[Candidate]:
        """With `lenient`, also the everyday words that only a little-known item is named by."""
        places = [at for at, key in enumerate(words.keys) if key]
        found: dict[tuple[int, int], Candidate] = {}
        for first, last, key, kind, typos in (*self._spelt_right(words, places), *self._spelt_nearly(words, places)):
            candidate = self._candidate(words, first, last, key, kind, typos)
            if candidate and (lenient or self._is_plausible(words, candidate)):
                rival = found.get((first, last))
                if not rival or self._worth(candidate.match) > self._worth(rival.match) + 0.1:
                    found[first, last] = candidate
        return list(found.values())

    def _spelt_right(self, words: Words, places: list[int]) -> Iterator[tuple[int, int, str, str, int]]:
        keys, count = self._index.keys, len(self._index.keys)
        for start, first in enumerate(places):
            key, name, previous = "", 0, first
            for at in places[start : start + _LONGEST]:
                key += words.keys[at]
                name = bisect_left(keys, key, name)
                if name == count or not keys[name].startswith(key) or at - previous > _WIDEST_GAP:
                    break
                previous = at
                if keys[name] == key:
                    yield first, at + 1, key, "whole", 0
                elif at > first or self._lexicon.level(words.plain[at]) <= RARE + 2:
                    yield first, at + 1, key, "beginning", 0

    def _spelt_nearly(self, words: Words, places: list[int]) -> Iterator[tuple[int, int, str, str, int]]:
        """Names found from one rare word, whose other words are misspelt or left out."""
        typed = [words.keys[at] for at in places]
        for anchor, word in enumerate(typed):
            level = self._lexicon.level(words.plain[places[anchor]])
            if level > RARE or not allowed_typos(word):
                continue
            seen = set()
            for name, spelt, place in self._index.near(word):
                left = _agreeing(typed, anchor, spelt, place, -1)
                right = _agreeing(typed, anchor, spelt, place, 1)
                whole = left + right + 1 == len(spelt)
                if not left + right and (level > WRITTEN or not (whole or place == 0)):
                    continue
                part = "".join(spelt[place - left : place + right + 1])
                typos = OSA.distance("".join(typed[anchor - left : anchor + right + 1]), part)
                kind = "whole" if whole else "beginning" if place == left else "fragment"
                if (typos or kind == "fragment") and typos <= 3 and (part, kind) not in seen:
                    seen.add((part, kind))
                    key = self._index.keys[name] if kind == "fragment" else part
                    yield places[anchor - left], places[anchor + right] + 1, key, kind, typos

    def _candidate(self, words: Words, first: int, last: int, key: str, kind: str, typos: int) -> Candidate | None:
        plain = words.plain
        lead = first
        while lead and first - lead < 3 and not words.keys[lead - 1]:
            lead -= 1
        tail = plain[last] if last < len(plain) and not words.keys[last] and plain[last].isalpha() else ""
        typed = (key, kind, typos, tuple(plain[lead:first]), tuple(plain[first:last]), tail)
        if not (match := self._match(*typed, 0, 0)):
            return None
        start, end = first - match.before, last + match.after
        dated = False
        for year, year_start, year_end, bracketed in _years_beside(plain, start, end):
            of_year = self._match(*typed, year, 0)
            if of_year or bracketed:
                match, start, end, dated = of_year or match, year_start, year_end, True
                break
        else:
            if age := _AGES.get(plain[start - 1] if start else "") or _AGES.get("".join(plain[end : end + 1])):
                match = self._match(*typed, 0, age) or match
        quoted = start > 0 and end < len(plain) and plain[start - 1] in _QUOTES and plain[end] in _QUOTES
        return Candidate(start, end, match, dated, quoted)

    def _best_match(
        self,
        key: str,
        kind: str,
        typos: int,
        lead: tuple[str, ...],
        core: tuple[str, ...],
        tail: str,
        year: int,
        age: int,
    ) -> Match | None:
        index = self._index
        if kind != "whole" and self._lexicon.surprise(tuple(filter(str.isalnum, core))) < _SHORTEST_BEGINNING:
            return None
        span = index.beginning_with(key) if kind == "beginning" else index.equal_to(key)
        if year:
            off = np.abs(self._years[index.rows[span.start : span.stop]] - year)
            names = (span.start + np.flatnonzero(off == 0 if (off == 0).any() else off == 1))[:_NAMESAKES].tolist()
        else:
            names = index.best_known(span, _NAMESAKES)
        if kind == "beginning":
            names = [name for name in names if key in accumulate(index.words(name))]
        matches = [self._compare(name, key, kind, typos, lead, core, tail) for name in names]
        best = max(matches, key=self._worth, default=None)
        if best and age:
            rivals = [match for match in matches if self._worth(match) > self._worth(best) - 0.4]
            return max(rivals, key=lambda match: age * np.nan_to_num(self._years[match.row]))
        return best

    def _compare(
        self, name: int, key: str, kind: str, typos: int, lead: tuple[str, ...], core: tuple[str, ...], tail: str
    ) -> Match:
        title = Words.of(self._index.text(name))
        places = [at for at, word in enumerate(title.keys) if word] or [0]
        if kind == "beginning":
            places = [
                at for at, so_far in enumerate(accumulate(title.keys)) if title.keys[at] and key.startswith(so_far)
            ]
        own_core = title.plain[places[0] : places[-1] + 1] if places else []
        own_lead = [word for word in title.plain[: places[0] if places else 0] if word.isalnum()]
        own_tail = [word for word in title.plain[places[-1] + 1 :] if word.isalnum()] if kind == "whole" else []
        before = 0
        if kind != "fragment" and own_lead:
            spoken = [at for at, word in enumerate(lead) if word.isalnum()][-len(own_lead) :]
            if [lead[at] for at in spoken] == own_lead and lead[-1] not in ".,!?":
                before = len(lead) - spoken[0]
        after = int(own_tail == [tail])
        said, own = ([word for word in tokens if word[0].isalnum()] for tokens in (core, own_core))
        if typos:
            fit = "typo" if typos == 1 else "typos"
        elif (own_tail and not after) or (not before and kind != "fragment" and not ARTICLES.issuperset(own_lead)):
            fit = "cut"
        elif said == own or kind == "fragment":
            fit = "bare" if own_lead and not before else "same"
        else:
            fit = "spacing" if "".join(said) == "".join(own) else "loose"
        broken = any(mark in core and mark not in title.plain for mark in ".,!?;\n")
        spoken_lead = [word for word in lead[len(lead) - before :] if word.isalnum()]
        whole_kind = self._index.kind(name) if kind == "whole" else kind
        row = int(self._index.rows[name])
        return Match(row, whole_kind, fit, (*spoken_lead, *said, *[tail] * after), before, after, broken)

    def _worth(self, match: Match) -> float:
        return float(self._fame[match.row]) + _KIND_WORTH[match.kind] + _FIT_WORTH[match.fit]

    def _is_plausible(self, words: Words, candidate: Candidate) -> bool:
        """Spare the network the everyday words that it would always turn down."""
        match = candidate.match
        if candidate.dated or candidate.quoted or self._lexicon.ordinariness(match.words) < COMMON:
            return True
        if match.kind != "title" or match.fit not in ("same", "bare"):
            return False
        fame = self._fame[match.row]
        capital = candidate.first > 0 and words.text[words.spans[candidate.first][0]].isupper()
        return bool(fame >= _FAMOUS or not fame or capital or len(match.words) > 1)


def _agreeing(typed: list[str], anchor: int, spelt: list[str], place: int, step: int) -> int:
    """For how many words the message goes on like the name, in one direction."""
    count = 0
    while 0 <= (anchor := anchor + step) < len(typed) and 0 <= (place := place + step) < len(spelt):
        word, other = typed[anchor], spelt[place]
        if word != other and OSA.distance(word, other) > max(allowed_typos(word), allowed_typos(other)):
            break
        count += 1
    return count


def _years_beside(plain: list[str], start: int, end: int) -> Iterator[tuple[int, int, int, bool]]:
    """Years that may belong to the title: each with the tokens of both together, and whether it is in brackets."""
    for at in (end, end + 1, end + 2, start - 1):
        if 0 <= at < len(plain) and len(plain[at]) == 4 and plain[at].isdecimal() and plain[at][0] in "12":
            between = plain[end:at]
            if at < start:
                yield int(plain[at]), at, end, False
            elif between[-1:] in (["("], ["["]) and plain[at + 1 : at + 2] in ([")"], ["]"]):
                if len(between) == 1 or not between[0].isalnum():
                    yield int(plain[at]), start, at + 2, True
            elif between in ([], [","], ["from"], ["-"], [",", "the"], [",", "from"]):
                yield int(plain[at]), start, at + 1, False
