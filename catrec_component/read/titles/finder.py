"""Finding the titles in a message."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.words import ARTICLES, Words
from catrec_component.read.titles.candidates import Candidate, CandidateSearch
from catrec_component.read.titles.features import Describer
from catrec_component.read.titles.stance import REACH, Stance, stances
from catrec_component.read.titles.title_network import Network
from catrec_component.read.titles.word_levels import COMMON, RARE, UNKNOWN, Lexicon

LEXICON = Path(__file__).with_name("lexicon.json")
NETWORK = Path(__file__).with_name("network.safetensors")

# The log odds that a title needs, chosen on the held-out dialogues. They rise with the rest of the message: in a short
# one the title is the whole request, while a long one says enough without it and has more room for coincidence.
_DOUBT_PER_TOKEN = 0.5
_FREE_TOKENS = 3
_MOST_DOUBT = 5.5
_MOST_DOUBT_IF_DISTINCTIVE = 2.5
_FITTED_ITEMS = 14_000
_MOST_SCARCITY = 3.0
_WORTH_OF_A_MARK = 3.0  # a year that fits, or quotation marks
_GOES_ON = -3.0


@dataclass(frozen=True)
class TitleMention:
    """An item's row, where in the text it is named (with its year, if typed), and what the speaker makes of it."""

    row: int
    start: int
    end: int
    stance: Stance


@cache
def _shipped() -> tuple[Lexicon, Network]:
    return Lexicon.load(LEXICON), Network.load(NETWORK)


def _span(words: Words, title: Candidate) -> tuple[int, int]:
    return words.spans[title.first][0], words.spans[title.last - 1][1]


class TitleFinder:
    def __init__(self, catalog: Catalog) -> None:
        self._lexicon, self._network = _shipped()
        self._search = CandidateSearch(catalog, self._lexicon)
        self._describe = Describer(catalog, self._lexicon)
        # The fewer items there are, the likelier each is to be spoken of.
        self._scarcity = min(max(math.log(_FITTED_ITEMS / (len(catalog) or 1)), 0), _MOST_SCARCITY)

    def find(self, text: str) -> tuple[TitleMention, ...]:
        """The titles in a message, from left to right."""
        words = Words.of(text)
        chosen = self._choose(words, self._search(words))
        spans = [_span(words, title) for title in chosen]
        return tuple(
            TitleMention(title.match.row, *span, stance)
            for title, span, stance in zip(chosen, spans, stances(text, spans), strict=True)
        )

    def resolve(self, phrase: str) -> int | None:
        """The row of the item that a whole phrase names, when the phrase is known to be meant as a title."""
        words = Words.of(phrase)
        spoken = [at for at, word in enumerate(words.plain) if words.keys[at] and word not in ARTICLES]
        for candidate in self._search(words, lenient=True):
            if candidate.first <= spoken[0] and spoken[-1] < candidate.last:
                return candidate.match.row
        return None

    def stance(self, text: str, start: int, end: int) -> Stance:
        """What the speaker makes of whatever stands at text[start:end], such as "the second one"."""
        others = [(title.start, title.end) for title in self.find(text) if title.end <= start or title.start >= end]
        spans = sorted([*others, (start, end)])
        return stances(text, spans)[spans.index((start, end))]

    def is_word(self, word: str) -> bool:
        """Whether this is a known English word, so that it should not be taken for a misspelling."""
        return self._lexicon.level(word.lower()) > UNKNOWN

    def _choose(self, words: Words, candidates: list[Candidate]) -> list[Candidate]:
        if not candidates:
            return []
        scored = list(zip(self._network(self._describe(words, candidates)), candidates, strict=True))
        likely = [
            (odds, title)
            for odds, title in scored
            if odds > self._needed(words, title) or (odds > 0 and self._is_refused(words, title))
        ]
        # Once "star wars" is taken for a title, the "5" after it needs little more to belong to it.
        ends = {title.first: title.last for _, title in likely}
        likely += [
            (odds, title)
            for odds, title in scored
            if title.last > ends.get(title.first, title.last)
            and odds > _GOES_ON
            and words.keys[title.last - 1].isdecimal()
        ]
        taken: set[int] = set()
        chosen = []
        for _, title in sorted(likely, key=lambda pair: (pair[1].first - pair[1].last, -pair[0])):
            tokens = range(title.first, title.last)
            if taken.isdisjoint(tokens) and not self._describe.in_a_name(words, title):
                taken.update(tokens)
                chosen.append(title)
        return sorted(chosen)

    def _is_refused(self, words: Words, title: Candidate) -> bool:
        """A disliked title gets the benefit of the doubt: missing it would let it be recommended."""
        everyday = self._lexicon.ordinariness(title.match.words) >= COMMON
        start, end = _span(words, title)
        cut = max(start - REACH, 0)
        return not everyday and stances(words.text[cut : end + REACH], [(start - cut, end - cut)]) == ["disliked"]

    def _needed(self, words: Words, title: Candidate) -> float:
        """The log odds above which a candidate is taken."""
        others = max(len(words.plain) - (title.last - title.first) - _FREE_TOKENS, 0)
        most = _MOST_DOUBT_IF_DISTINCTIVE if self._describe.is_distinctive(title.match) else _MOST_DOUBT
        needed = min(_DOUBT_PER_TOKEN * others, most) - _WORTH_OF_A_MARK * (title.dated or title.quoted)
        rare = title.match.kind == "title" and self._lexicon.ordinariness(title.match.words) <= RARE
        return needed - self._scarcity * rare
