"""Tags the phrases that the catalogue, its vocabulary and English give a meaning, and mends their spelling."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.vocabulary import Table, Vocabulary
from catrec_component.rank.query import Topic
from catrec_component.read import english
from catrec_component.read.tokens import Phrases, Token, expand, merged, replaced, words_of
from catrec_component.read.wishes import Condition, Options, length_range, only, year_range
from catrec_component.types import Floats

Entry = tuple[tuple[str, ...], tuple[str, Options]]
_WITHOUT = "WITHOUT"
PLAIN = "plain"
_STRETCHED = re.compile(r"(.)\1{2,}")
SYMBOLS = {"years": "YEARS", "length": "LENGTH", "rating": "BEST", "fame": "BEST"}


class Lexicon:
    def __init__(
        self, catalog: Catalog, vocabulary: Vocabulary, topics: Mapping[str, Topic], is_word: Callable[[str], bool]
    ) -> None:
        self._catalog = catalog
        self._is_word = is_word
        numbers = {"years": catalog.years, "length": catalog.minutes, "rating": catalog.ratings}
        self.unrecorded = {kind for kind, values in numbers.items() if np.isnan(values).all()}
        self.unrecorded |= set() if catalog.fame.any() else {"fame"}
        self.rating_scale = rating_scale(catalog)
        self._phrases = Phrases(self._entries(vocabulary, topics))
        self.words = english.all_words().union(*self._phrases.meanings)
        meanings = self._phrases.meanings.items()
        self.words_beside_names = english.all_words().union(*(words for words, one in meanings if one[0] != "PERSON"))
        self._spelling = lru_cache(maxsize=4096)(self._nearest)

    def spelled(self, tokens: list[Token], is_name: Callable[[str], bool]) -> list[Token]:
        result = list(tokens)
        for at, token in enumerate(tokens):
            word = token.word
            if word not in self.words and word.islower() and self._spelling(word) != word and not is_name(word):
                result[at] = token._replace(word=self._spelling(word))
        return result

    def tagged(self, tokens: list[Token]) -> list[Token]:
        found = self._phrases.scan([token.word for token in tokens])
        changes = (
            (start, end, merged(tokens[start:end], symbol, options))
            for start, end, (symbol, options) in found
            if symbol != PLAIN
        )
        return [part for token in replaced(tokens, changes) for part in _spelled_out(token)]

    def _nearest(self, word: str) -> str:
        """The known word that `word` is a slip for, or else the word itself."""
        if len(word) < 4 or not word.isalpha():
            return word
        for unstretched in (_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)):  # "nooo", "goood"
            if unstretched != word and (unstretched in self.words or self._is_word(unstretched)):
                return unstretched
        if self._is_word(word):  # the list of words comes from chat, and has its commonest slips
            alike = self._by_sound.get(_sound(word), word)
            return alike if OSA.distance(word, alike) == 1 else word
        slips = 1 if len(word) < 8 else 2
        found = process.extractOne(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips)
        if not found:
            return word
        lacks_a_letter = len(found[0]) < len(word) and _sound(found[0]) != _sound(word)
        return word if lacks_a_letter and found[0] in english.word_set("common") else found[0]  # "broth" is not "both"

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        meanings = self._phrases.meanings.items()
        words = [words[0] for words, (symbol, _) in meanings if len(words) == 1 and symbol in ("CATEGORY", "ITEM")]
        return {_sound(word): word for word in (*words, *english.word_set("often_misspelt")) if len(word) > 4}

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        """The words that are worth mending; on a tie, a category wins, then any word with a meaning of its own."""
        weights = {
            word: 1 for words, (symbol, _) in self._phrases.meanings.items() if symbol != PLAIN for word in words
        }
        weights |= {word: 2 for name in self._catalog.categories for word in words_of(name)}
        table: dict[str, list[str]] = {}
        for word in sorted(self.words, key=lambda word: (-weights.get(word, 0), word)):
            if len(word) > 3 and word.islower():
                table.setdefault(word[0], []).append(word)
        return table

    def _entries(self, vocabulary: Vocabulary, topics: Mapping[str, Topic]) -> Iterator[Entry]:
        """Weakest first, since a later entry overrides an earlier one."""
        ranges = _ranges(self._catalog)
        has_nouns = "ITEM" in vocabulary.symbols
        for words, symbol in english.entries("any_catalogue"):
            if not has_nouns:
                yield words, (symbol, ())
            elif symbol.startswith("ITEM"):
                yield words, ("OTHER", ())
        for words, heading in english.entries("symbols"):
            condition = ranges.get(heading)
            if not condition:
                yield words, (heading, ())
            elif condition.kind not in self.unrecorded:
                yield words, (SYMBOLS[condition.kind], only(condition))
        for phrase, topic in topics.items():
            for words in _forms(words_of(phrase)):
                yield words, ("TOPIC", only(Condition("topic", topic.label, topic=topic)))
        for words, name in _phrases(vocabulary.unsupported):
            yield words, ("UNSUPPORTED", only(Condition("unsupported", name)))
        for words, name in _phrases(vocabulary.people):
            yield words, ("PERSON", only(Condition("person", name)))
        for symbol, table in (
            ("MOOD", vocabulary.moods),
            ("CATEGORY", vocabulary.categories),
            (_WITHOUT, vocabulary.without),
        ):
            meanings = {formula: self._formula(formula) for formula in table}
            yield from ((words, (symbol, meanings[formula])) for words, formula in _phrases(table) if meanings[formula])
        yield from ((words, (symbol, ())) for words, symbol in _phrases(vocabulary.symbols))
        names = [(words_of(name), only(Condition("category", name))) for name in self._catalog.categories]
        for words, options in names:
            yield from ((form, ("CATEGORY", options)) for form in (*_forms(words), ("".join(words),)))
        yield from ((words, ("CATEGORY", options)) for words, options in names)

    def _formula(self, formula: str) -> Options:
        """The options of "A + B | C", without those that need a category which the catalogue lacks."""
        options = ([name.strip() for name in option.split(" + ")] for option in formula.split("|"))
        known = (names for names in options if set(names) <= set(self._catalog.categories))
        return tuple(tuple(Condition("category", name) for name in names) for names in known)


def _spelled_out(token: Token) -> list[Token]:
    """A phrase such as "for adults" reads as "without" and a category."""
    if token.word != _WITHOUT:
        return [token]
    return [Token("without", token.start, token.start), token._replace(word="CATEGORY")]


def rating_scale(catalog: Catalog) -> int | None:
    """The best rating possible."""
    best = np.nan_to_num(catalog.ratings).max(initial=0)
    return next((scale for scale in (5, 10, 100) if 0 < best <= scale), None)


def _sound(word: str) -> str:
    """A word without what people most often get wrong: vowels, doubled letters, and "c" for "s"."""
    return word[0] + "".join(letter for letter, _ in groupby(word[1:].replace("c", "s")) if letter not in "aeiou")


def _phrases(table: Table) -> Iterator[tuple[tuple[str, ...], str]]:
    for heading, patterns in table.items():
        yield from ((words_of(phrase), heading) for pattern in patterns for phrase in expand(pattern))


def _forms(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """A noun in the singular and the plural, whichever it is given in. A form that is no word does no harm."""
    if not words:
        return []
    *head, noun = words
    if noun.endswith("s") and not noun.endswith("ss"):
        others = [noun[:-1], noun[:-3] + "y" if noun.endswith("ies") else noun.removesuffix("es")]
    else:
        others = [noun + "s", noun[:-1] + "ies" if noun.endswith("y") else noun + "es"]
    common = english.word_set("common")
    return [(*head, form) for form in others if head or (len(form) > 2 and form not in common)] + [words]


def _ranges(catalog: Catalog) -> dict[str, Condition]:
    """What words such as "recent" and "short" mean in this catalogue."""
    old, last = _quantiles(catalog.years, 0.15, 1)
    short, long = _quantiles(catalog.minutes, 0.3, 0.9)
    (well_known,) = _quantiles(catalog.fame * 100, 0.8)
    return {
        "recent": year_range(last - 7, math.inf),
        "latest": year_range(last - 2, math.inf),
        "modern": year_range(2000, math.inf),
        "old": year_range(-math.inf, old // 10 * 10 + 9),
        "newer": year_range(last - 12, math.inf, than=1),
        "older": year_range(-math.inf, old // 10 * 10 + 19, than=-1),
        "short": length_range(-math.inf, short),
        "long": length_range(long, math.inf),
        "shorter": length_range(-math.inf, short, than=-1),
        "longer": length_range(long, math.inf, than=1),
        "best": Condition("rating", "best rated"),
        "obscure": Condition("fame", "lesser known", high=well_known / 100),
    }


def _quantiles(values: Floats, *shares: float) -> list[int]:
    known = np.sort(values[~np.isnan(values)])
    return [int(known[round(share * (len(known) - 1))]) if len(known) else 0 for share in shares]
