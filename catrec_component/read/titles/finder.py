"""Finding the titles in a message."""

import math
from dataclasses import dataclass
from functools import cache

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.title_index import NameIndex
from catrec_component.catalog.words import ARTICLES, Words
from catrec_component.read.titles.candidates import Candidate, CandidateSearch
from catrec_component.read.titles.features import Describer
from catrec_component.read.titles.matching import AS_WRITTEN
from catrec_component.read.titles.title_network import Network
from catrec_component.read.titles.word_levels import RARE, Lexicon
from catrec_component.resources import READER_MODEL

LEXICON = READER_MODEL / "word_levels.json"
NETWORK = READER_MODEL / "titles.safetensors"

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
_SURE = 3.0  # the log odds from which a title needs no second opinion


@dataclass(frozen=True)
class TitleMention:
    """An item's row, and where in the text it is named, with its year if that was typed."""

    row: int
    start: int
    end: int
    dated: bool = False
    quoted: bool = False
    exact: bool = True  # it is a whole title, spelt right
    sure: bool = True


@cache
def _shipped() -> tuple[Lexicon, Network]:
    return Lexicon.load(LEXICON), Network.load(NETWORK)


def _span(words: Words, title: Candidate) -> tuple[int, int]:
    return words.spans[title.first][0], words.spans[title.last - 1][1]


def _is_exact(title: Candidate) -> bool:
    return title.match.kind in ("title", "alias") and title.match.fit in AS_WRITTEN


def _least(words: Words, title: Candidate) -> float:
    """The log odds from which a whole title is worth a second opinion. Capitals and marks around it lower them."""
    typed = words.text[slice(*_span(words, title))]
    has_capitals = typed[0].isupper() and not typed.isupper()
    if has_capitals and (title.quoted or title.dated):
        return -math.inf
    opens = not title.first or words.plain[title.first - 1] in ".!?\n"
    return _GOES_ON if has_capitals and not (opens and typed[1:].islower()) else 0


class TitleFinder:
    def __init__(self, catalog: Catalog) -> None:
        self.lexicon, self._network = _shipped()
        self.index = NameIndex(catalog)
        self._search = CandidateSearch(catalog, self.index, self.lexicon)
        self._describe = Describer(catalog, self.index, self.lexicon)
        # The fewer items there are, the likelier each is to be spoken of.
        self._scarcity = min(max(math.log(_FITTED_ITEMS / (len(catalog) or 1)), 0), _MOST_SCARCITY)

    def warm_up(self) -> None:
        self._describe.warm_up()

    def find(self, text: str) -> tuple[TitleMention, ...]:
        """The titles in a message, from left to right."""
        return self.find_in(Words.of(text))

    def find_in(self, words: Words, lenient: bool = False) -> tuple[TitleMention, ...]:
        """With `lenient`, also the whole titles that are doubtful. They are never `sure`."""
        chosen = self._choose(words, self._search(words), lenient)
        return tuple(self._mention(words, title, odds) for title, odds in chosen)

    def resolve(self, phrase: str) -> int | None:
        """The row of the item that a whole phrase names, when the phrase is known to be meant as a title."""
        words = Words.of(phrase)
        spoken = [at for at, word in enumerate(words.plain) if words.keys[at] and word not in ARTICLES]
        for candidate in self._search(words, lenient=True):
            if candidate.first <= spoken[0] and spoken[-1] < candidate.last and not self._is_far_fetched(candidate):
                return candidate.match.row
        return None

    def _is_far_fetched(self, title: Candidate) -> bool:
        """Real words are no slip for a mere piece of a title, as "the wire" would be for "We're the Millers"."""
        match = title.match
        is_a_piece = match.kind in ("beginning", "fragment")
        return is_a_piece and match.fit in ("typo", "typos") and all(map(self.lexicon.level, match.words))

    def _mention(self, words: Words, title: Candidate, odds: float) -> TitleMention:
        match = title.match
        everyday = all(self.lexicon.level(word) > RARE for word in match.words)
        if title.dated or title.quoted or self._describe.is_distinctive(match):
            sure = odds > self._needed(words, title)
        else:
            sure = odds > max(_SURE, self._needed(words, title)) and (_is_exact(title) or not everyday)
        return TitleMention(match.row, *_span(words, title), title.dated, title.quoted, _is_exact(title), sure)

    def _choose(self, words: Words, candidates: list[Candidate], lenient: bool) -> list[tuple[Candidate, float]]:
        if not candidates:
            return []
        scored = list(zip(self._network(self._describe(words, candidates)), candidates, strict=True))
        likely = [
            (odds, title)
            for odds, title in scored
            if odds > self._needed(words, title) or (lenient and _is_exact(title) and odds > _least(words, title))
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
        for odds, title in sorted(likely, key=lambda pair: (pair[1].first - pair[1].last, -pair[0])):
            tokens = range(title.first, title.last)
            if taken.isdisjoint(tokens) and not self._describe.in_a_name(words, title):
                taken.update(tokens)
                chosen.append((title, odds))
        return sorted(chosen)

    def _needed(self, words: Words, title: Candidate) -> float:
        """The log odds above which a candidate is taken."""
        others = max(len(words.plain) - (title.last - title.first) - _FREE_TOKENS, 0)
        most = _MOST_DOUBT_IF_DISTINCTIVE if self._describe.is_distinctive(title.match) else _MOST_DOUBT
        needed = min(_DOUBT_PER_TOKEN * others, most) - _WORTH_OF_A_MARK * (title.dated or title.quoted)
        rare = title.match.kind == "title" and self.lexicon.ordinariness(title.match.words) <= RARE
        return needed - self._scarcity * rare
