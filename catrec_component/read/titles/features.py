"""What the network is told about a candidate: its own words, how well it fits, and the words around it."""

import math
import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.title_index import NameIndex
from catrec_component.catalog.words import Words, plain_words
from catrec_component.read.titles.candidates import Candidate
from catrec_component.read.titles.matching import AS_WRITTEN, Match
from catrec_component.read.titles.word_levels import RARE, Lexicon

FAME = "fame="
NO_FAME = FAME + "unknown"
PHRASE = "phrase"  # begins the features that know the title's very words, and so do not carry to other catalogues

_INNER_CAPITAL = re.compile(r"[^.!?] (?!I\b)[A-Z]")  # the writer uses capitals, so their absence tells too
_EDGE = ["<edge>"] * 3
_TITLE = "<title>"
_SURE = 24  # bits of surprise


class Describer:
    def __init__(self, catalog: Catalog, index: NameIndex, lexicon: Lexicon) -> None:
        self._catalog, self._index = catalog, index
        self._most_talk = math.log1p(max(catalog.columns["mentions"], default=0))
        self._lexicon = lexicon
        self._own = lru_cache(maxsize=8192)(self._describe_match)

    def __call__(self, words: Words, candidates: list[Candidate]) -> list[list[str]]:
        level = self._lexicon.level
        context = _EDGE + [
            word if level(word) > RARE or not word.isalnum() else _word_class(word, level(word)) for word in words.plain
        ]
        context += _EDGE
        for candidate in candidates:
            if self.is_distinctive(candidate.match):
                context[candidate.first + 3 : candidate.last + 3] = [_TITLE] * (candidate.last - candidate.first)
        cased = not words.text.isupper() and not words.text.istitle() and bool(_INNER_CAPITAL.search(words.text))
        return [self._describe(words, context, cased, candidate) for candidate in candidates]

    def warm_up(self) -> None:
        """Build the sets that are otherwise built at first use."""
        _ = self._surnames, self._subjects

    def is_distinctive(self, match: Match) -> bool:
        """Whether the words are a whole title, and one that nobody says by chance."""
        return self._own(match)[1]

    def in_a_name(self, words: Words, candidate: Candidate) -> bool:
        """Whether the words are only a piece of a person's name, as "jackie" is of "jackie chan"."""
        first, last = candidate.first, candidate.last
        if candidate.match.kind == "fragment" and len(said := candidate.match.words) == 1:
            return not self._surnames.isdisjoint((said[0], said[0].removesuffix("s")))
        wider = ((first - 1, last), (first, last + 1), (first - 1, last + 1), (first - 2, last), (first, last + 2))
        inside = (words.plain[start:end] for start, end in wider if start >= 0 and end <= len(words.plain))
        return any(self._is_a_person(part) for part in inside if part[0].isalpha() and part[-1].isalpha())

    def _is_a_person(self, words: Sequence[str]) -> bool:
        name = self._index.people.get("".join(word for word in words if word not in ".-"))
        return name is not None and plain_words(name)[:1] == (words[0],)

    def _describe(self, words: Words, context: list[str], cased: bool, candidate: Candidate) -> list[str]:
        first, last, match = candidate.first, candidate.last, candidate.match
        l3, l2, l1 = context[first : first + 3]
        r1, r2, r3 = context[last + 3 : last + 6]
        own, _, phrase = self._own(match)
        features = [
            *own,
            f"l1={l1}",
            f"l2={l2}",
            f"l3={l3}",
            f"r1={r1}",
            f"r2={r2}",
            f"r3={r3}",
            f"ll={l2} {l1}",
            f"rr={r1} {r2}",
            f"lr={l1} {r1}",
            f"lll={l3} {l2} {l1}",
            f"others={min((len(words.plain) - last + first) // 3, 10)}",
            f"{phrase} l={l1}",
            f"{phrase} r={r1}",
        ]
        if first:
            features.append(f"joins-left={self._lexicon.level(f'{words.plain[first - 1]} {match.words[0]}') // 2}")
        if last < len(words.plain):
            features.append(f"joins-right={self._lexicon.level(f'{match.words[-1]} {words.plain[last]}') // 2}")
        if cased:
            typed = words.text[words.spans[first][0] : words.spans[last - 1][1]]
            capitals = "all" if typed.isupper() else "none" if typed.islower() else "some"
            opens = l1 in ("<edge>", ".", "!", "?") and typed[1:].islower()
            features += [f"capitals={capitals} {opens}", f"{phrase} capitals={capitals} {opens}"]
        if candidate.dated:
            features.append("dated")
        if candidate.quoted:
            features.append("quoted")
        return features

    def _describe_match(self, match: Match) -> tuple[list[str], bool, str]:
        """The features that hold wherever the words stand; whether they are distinctive; and their own feature."""
        lexicon, phrase = self._lexicon, " ".join(match.words)
        ordinariness, surprise = lexicon.ordinariness(match.words), lexicon.surprise(match.words)
        length = min(len(match.words), 5)
        fame = match.fame
        talk = math.log1p(self._catalog.columns["mentions"][match.row]) / self._most_talk if self._most_talk else fame
        features = [
            f"{FAME}{int(fame * 12)}" if fame else NO_FAME,
            f"{FAME}{int(fame * 24) - ordinariness} over ordinary {length > 1}" if fame else NO_FAME,
            f"{FAME}{int(talk * 8)} in talk {length > 1}" if fame else NO_FAME,
            f"{PHRASE}={phrase}",
            f"kind={match.kind} {min(length, 3)}",
            f"fit={match.fit} {min(length, 3)}",
            f"length={length}",
            f"letters={min(len(phrase), 12)}",
            f"ordinary={ordinariness} {min(length, 3)}",
            f"surprise={min(surprise // 3, 16)}",
            f"rarest={min(map(lexicon.level, match.words))}",
            f"opens={match.words[0] if lexicon.level(match.words[0]) > 12 else ''}",
            f"closes={match.words[-1] if lexicon.level(match.words[-1]) > 12 else ''}",
        ]
        flags = {
            "broken": match.broken,
            "number": phrase.isdecimal(),
            "person": self._is_a_person(match.words),
            f"subject {phrase.endswith('s')}": not self._subjects.isdisjoint(
                (phrase, phrase + "s", phrase.removesuffix("s"))
            ),
        }
        features += [name for name, holds in flags.items() if holds]
        whole = match.kind == "title" and match.fit in AS_WRITTEN and not match.broken
        sure = whole and ordinariness <= RARE and (surprise >= _SURE or fame > 0.6)
        return features, sure, f"{PHRASE}={phrase}"

    @cached_property
    def _surnames(self) -> frozenset[str]:
        return frozenset([name.rpartition(" ")[2].lower() for name in self._index.people.values()])

    @cached_property
    def _subjects(self) -> frozenset[str]:
        columns = filter(None, map(self._catalog.choices, (types.CATEGORIES, types.KEYWORDS)))
        return frozenset([value.lower() for column in columns for value in column.values])


def _word_class(word: str, level: int) -> str:
    return f"<{len(word)} digits>" if word.isdecimal() else "<rare>" if level else "<unknown>"
