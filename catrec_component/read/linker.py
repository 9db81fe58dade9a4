"""Finds the things in a message. Each finder claims the words that it can read, and the longest claims stand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.catalog.words import Words, plain_words
from catrec_component.read import english
from catrec_component.read.ages import age_in
from catrec_component.read.amounts import Amounts
from catrec_component.read.bounds import Bounds
from catrec_component.read.choice_values import ChoiceValues
from catrec_component.read.fact_names import FactNames
from catrec_component.read.named_items import NamedItems
from catrec_component.read.own_words import OwnWords
from catrec_component.read.people import People
from catrec_component.read.phrases import Claim, Line, Rank, strongest
from catrec_component.read.places import place_claims
from catrec_component.read.qualities import Qualities
from catrec_component.read.quantities import NUMBER_WORDS
from catrec_component.read.spelling import Speller
from catrec_component.read.subjects import Subjects
from catrec_component.read.things import Thing, ThingKind
from catrec_component.read.titles import TitleFinder, TitleMention
from catrec_component.read.titles.candidates import VERSION_WORDS
from catrec_component.read.years import YEAR_WORDS, year_claims

_FIGURE = re.compile("[0-9½]")


class Linker:
    """It decides no stance and no act. Words that it cannot link are left for the ranker, as a description."""

    def __init__(self, catalog: Catalog, vocabulary: Vocabulary, topics: Topics) -> None:
        self._catalog = catalog
        self.titles = TitleFinder(catalog)
        self._names = FactNames(catalog, vocabulary)
        self._qualities = Qualities(catalog, self._names)
        bounds = Bounds(self._names, self._qualities.comparatives, self._qualities.adjectives)
        self._amounts = Amounts(catalog, bounds)
        self._values = ChoiceValues(catalog, vocabulary.wording, bounds, self.titles.lexicon)
        self._own = OwnWords(catalog, vocabulary, topics)
        self._people = People(catalog, self._names, self.titles)
        self._items = NamedItems(catalog, vocabulary, self.titles, self._names.nouns)
        self._subjects = Subjects(topics, self._names.nouns)

    def things(self, text: str) -> list[Thing]:
        """From left to right, without overlap."""
        words = Words.of(text)
        return self.things_among(words, self.titles.find_in(words, lenient=True))

    def things_among(self, words: Words, mentions: Sequence[TitleMention]) -> list[Thing]:
        """The same, where the titles, with the doubtful ones, have been looked for already."""
        line = Line.of(words)
        claims = self._standing(line)
        owners: list[Claim | None] = [None] * len(words.text)
        for claim in claims:
            owners[claim.start : claim.end] = [claim] * (claim.end - claim.start)
        titles, beaten = [], set()
        for mention in mentions:
            under = list({claim.start: claim for claim in owners[mention.start : mention.end] if claim}.values())
            if self._items.is_title(line, mention, under):
                titles.append(self._items.thing(line, mention))
                beaten |= {claim.start for claim in under}
                if (
                    line.word(before := line.at(mention.start) - 1) in VERSION_WORDS
                ):  # "the new Dune" asks for nothing new
                    beaten.add(line.starts[before])
        things = [claim.thing for claim in claims if claim.thing and claim.start not in beaten]
        return sorted([*titles, *things], key=lambda thing: thing.start)

    def resolve_title(self, phrase: str) -> Thing | None:
        """The item or the series that words name which are known to be meant as a title."""
        return _over(phrase, self._items.resolve(_line(phrase)))

    def resolve_person(self, phrase: str) -> Thing | None:
        return _over(phrase, self._people.resolve(_line(phrase)))

    def resolve_topic(self, phrase: str) -> Thing | None:
        """What other words mean that are known to be wanted, refused or asked about: a keyword, or a doubted value."""
        line = _line(phrase)
        things = [claim.thing for claim in self._standing(line) if claim.thing]
        if len(things) == 1 and things[0].kind in (ThingKind.VALUE, ThingKind.AMOUNT):
            thing = things[0]
            if self.says_nothing(phrase[: thing.start] + " " + phrase[thing.end :]):
                return _over(phrase, replace(thing, guessed=False, soft=thing.soft or thing.guessed))
        return _over(phrase, self._subjects.resolve(line))

    def age(self, phrase: str) -> int | None:
        """The age of the youngest child that the words speak of."""
        return age_in(phrase)

    def says_nothing(self, phrase: str) -> bool:
        """Whether there are only small words and words for an item, as in "from the" and "a good film"."""
        line = _line(phrase)
        pairs = zip(line.words, line.stems, strict=True)
        return all(word in english.COMMON or stem in self._names.nouns or not word.isalnum() for word, stem in pairs)

    def _standing(self, line: Line) -> list[Claim]:
        """The claims that stand, but for those of titles."""
        claims = [*self._phrases(line), *self._figures(line), *self._people.claims(line)]
        claims += [*self._items.series_claims(line), *self._subjects.claims(line), *self._misspelt(line)]
        claims = strongest(claims, len(line.text))
        claims = [
            one._replace(thing=self._subjects.with_members(line, one.thing)) if one.thing else one for one in claims
        ]
        wider = list(self._subjects.widened(line, claims))
        return strongest([*claims, *wider], len(line.text)) if wider else claims

    def _phrases(self, line: Line) -> Iterator[Claim]:
        for finder in (self._own, self._values, self._qualities, self._names):
            yield from finder.claims(line)

    def _figures(self, line: Line) -> Iterator[Claim]:
        yield from place_claims(line, self._names.nouns)
        has_figures = bool(_FIGURE.search(line.text))
        if has_figures or any(word in NUMBER_WORDS or "ty" in word[2:7] for word in line.words):
            yield from self._amounts.claims(line)
        if has_figures or not YEAR_WORDS.isdisjoint(line.words):
            yield from year_claims(line, types.YEAR in self._catalog.facts)

    def _misspelt(self, line: Line) -> Iterator[Claim]:
        """The phrases that appear once the slips are mended. They are guesses, and yield to any other reading."""
        mended = [word if self.titles.lexicon.level(word) > 5 else self._speller.mended(word) for word in line.words]
        changed = {at for at, word in enumerate(mended) if word != line.words[at]}
        for claim in self._phrases(line.respelt(mended)) if changed else ():
            if claim.thing and not changed.isdisjoint(range(line.at(claim.start), line.at(claim.end))):
                yield claim._replace(rank=Rank.NUMBER, thing=replace(claim.thing, guessed=True))

    @cached_property
    def _speller(self) -> Speller:
        categories = [word for name in self._catalog.categories for word in plain_words(name)]
        diets = [word for words in english.phrases("diets").meanings for word in words]
        return Speller(
            [*categories, *self._own.words, *self._values.words, *self._qualities.words, *diets], self.titles.lexicon
        )


def _line(phrase: str) -> Line:
    return Line.of(Words.of(phrase))


def _over(phrase: str, thing: Thing | None) -> Thing | None:
    return thing and replace(thing, start=0, end=len(phrase))
