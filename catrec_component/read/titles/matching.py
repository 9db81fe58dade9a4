"""Which item some typed words would mean, among those whose names share their key."""

from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.title_index import NameIndex
from catrec_component.catalog.words import ARTICLES, Words

Extent = Literal["whole", "beginning", "fragment"]

# What each way of matching is worth beside fame, which runs from 0 to 1.
_KIND_WORTH = {"title": 0.0, "alias": -0.15, "part": -0.2, "beginning": -0.3, "fragment": -0.4}
_FIT_WORTH = {
    "same": 0.0,
    "bare": -0.15,  # its article is left out
    "extra": -0.3,  # it has no article, but "the" was typed
    "spacing": -0.2,
    "loose": -0.22,  # another numeral, a plural, a small word more or less
    "cut": -0.5,  # the "A" of "Easy A" is left out
    "typo": -0.3,
    "typos": -0.5,
}
AS_WRITTEN = ("same", "bare", "extra")

_NAMESAKES = 8
_KNOWN_REMAKE = 0.5  # in fame
_SERIES_VOTES = 4  # times the votes


class Typed(NamedTuple):
    """Words of a message that lead to a key."""

    key: str
    extent: Extent
    typos: int
    lead: tuple[str, ...]  # the small words and marks before them
    core: tuple[str, ...]
    tail: str  # the small word after them, if any
    year: int = 0
    age: int = 0  # -1 for "the original", 1 for "the remake"


class Match(NamedTuple):
    """How typed words answer to one name."""

    row: int
    kind: str  # one of _KIND_WORTH
    fit: str  # one of _FIT_WORTH
    words: tuple[str, ...]  # as typed, with the name's own article and without marks
    before: int  # how many tokens of the lead, and of the tail, belong to the name
    after: int
    broken: bool  # a mark that the name does not have stands between the words
    fame: float

    @property
    def worth(self) -> float:
        return self.fame + _KIND_WORTH[self.kind] + _FIT_WORTH[self.fit]


class Matcher:
    def __init__(self, catalog: Catalog, index: NameIndex) -> None:
        self._catalog = catalog
        self._index = index

    def __call__(self, typed: Typed) -> Match | None:
        matches = [self._compare(name, typed) for name in self._names(typed)]
        if not matches:
            return None
        best = max(matches, key=lambda match: match.worth)
        if typed.age:
            versions = [match for match in matches if match.kind == best.kind and match.fame > _KNOWN_REMAKE]
            years = np.nan_to_num(self._catalog.years)
            return max(versions, key=lambda match: typed.age * years[match.row], default=best)
        # "lord of the rings" means the series whose titles begin so, not the little-known film of just that name.
        votes = self._catalog.votes
        series = [
            match for match in matches if match.kind == "part" and votes[match.row] > _SERIES_VOTES * votes[best.row]
        ]
        if votes[best.row] and len({match.row for match in series}) > 1:
            return max(series, key=lambda match: match.worth)
        return best

    def _names(self, typed: Typed) -> list[int]:
        index = self._index
        span = index.beginning_with(typed.key) if typed.extent == "beginning" else index.equal_to(typed.key)
        if typed.year:
            off = np.abs(self._catalog.years[index.rows[span.start : span.stop]] - typed.year)
            names = (span.start + np.flatnonzero(off == (0 if (off == 0).any() else 1)))[:_NAMESAKES].tolist()
        else:
            names = index.best_known(span, _NAMESAKES)
        if typed.extent == "beginning":
            return [name for name in names if typed.key in accumulate(index.words(name))]
        # The "Chapter 2" of a title names nothing by itself.
        return [name for name in names if len(typed.key) > 2 or index.kind(name) != "part"]

    def _compare(self, name: int, typed: Typed) -> Match:
        title = Words.of(self._index.text(name))
        own_lead, own, own_tail = _divide(title, typed)
        said = _spoken(typed.core)
        before = _lead_length(typed.lead, own_lead)
        after = int(own_tail == [typed.tail])
        if typed.typos:
            fit = "typo" if typed.typos == 1 else "typos"
        elif (own_tail and not after) or not (before or ARTICLES.issuperset(own_lead)):
            fit = "cut"
        elif said == own:
            fit = "same" if before else "bare" if own_lead else "extra" if typed.lead[-1:] == ("the",) else "same"
        else:
            fit = "spacing" if "".join(said) == "".join(own) else "loose"
        return Match(
            row=int(self._index.rows[name]),
            kind=self._index.kind(name) if typed.extent == "whole" else typed.extent,
            fit=fit,
            words=(*(own_lead if before else ()), *said, *(own_tail if after else ())),
            before=before,
            after=after,
            broken=any(mark in typed.core and mark not in title.plain for mark in ".,!?;\n"),
            fame=float(self._index.fame[name]),
        )


def _spoken(tokens: list[str] | tuple[str, ...]) -> list[str]:
    return [token for token in tokens if token[:1].isalnum()]


def _divide(title: Words, typed: Typed) -> tuple[list[str], list[str], list[str]]:
    """The name's small words before those that were typed, those words themselves, and its small words after."""
    places = [at for at, key in enumerate(accumulate(title.keys)) if title.keys[at] and typed.key.startswith(key)]
    if typed.extent == "fragment" or not places:
        return [], _spoken(typed.core), []
    first, last = places[0], places[-1] + 1
    tail = _spoken(title.plain[last:]) if typed.extent == "whole" else []
    return _spoken(title.plain[:first]), _spoken(title.plain[first:last]), tail


def _lead_length(lead: tuple[str, ...], own: list[str]) -> int:
    """How many of the tokens before the typed words are the name's own opening."""
    places = [at for at, token in enumerate(lead) if token.isalnum()][-len(own) :]
    return len(lead) - places[0] if own and [lead[at] for at in places] == own and lead[-1] not in ".,!?" else 0
