"""Turns titles and the names of series into things, and settles who gets words that could also be something else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from catrec_component import types
from catrec_component.catalog.conditions import having
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.vocabulary import Vocabulary, expand
from catrec_component.catalog.words import ARTICLES, fold_lines, plain_lines, plain_words, singular
from catrec_component.read import english
from catrec_component.read.phrases import Claim, Line, Phrases, Rank
from catrec_component.read.things import Thing, ThingKind
from catrec_component.read.titles import TitleFinder, TitleMention
from catrec_component.read.titles.candidates import VERSION_WORDS
from catrec_component.read.titles.word_levels import COMMON
from catrec_component.types import only

_SUFFIX = re.compile(r" (?:collection|series|franchise|saga|trilogy)$", re.IGNORECASE)
_WHOLE_SERIES = frozenset(map(singular, ("series", "franchise", "trilogy", "saga", "sequel", "universe")))
_OUTSHINES_A_NAME = 0.8  # the fame that an item needs to be meant by a well-known surname, as Hitchcock (2012) is not
_BEFORE_A_KIND = frozenset(("a", "an", "any", "some", "good", "no", "about", "with", "for", "more", "less"))
_BEFORE_A_TITLE = frozenset(("loved", "liked", "enjoyed", "hated", "saw", "seen", "watched", "rewatched", "rewatching"))
_FAMOUS, _ABOUT_AS_KNOWN, _FAR_BETTER_KNOWN = 0.85, 0.03, 0.15  # in fame
_LOOSE = (ThingKind.FACT, ThingKind.PLACE)  # these yield even to a title that begins inside them
_AFTER_A_TITLE = frozenset(("was", "is", "wasnt", "isnt"))


def _key(name: str) -> str:
    return fold_lines(name.replace("\n", " "))[0].replace(" ", "")


class NamedItems:
    def __init__(self, catalog: Catalog, vocabulary: Vocabulary, titles: TitleFinder, nouns: frozenset[str]) -> None:
        self._catalog, self._vocabulary, self._titles, self._nouns = catalog, vocabulary, titles, nouns
        self._series = catalog.choices(types.SERIES)
        self._of_series = lru_cache(maxsize=1024)(self._series_thing)

    def series_claims(self, line: Line) -> Iterator[Claim]:
        """A name that is an everyday word, such as "Cars", needs a word such as "films" after it, and is a guess."""
        for first, last, (name, is_nickname) in self._series_names.scan(line.words):
            words = line.words[first:last]
            after = line.stems[last] if last < len(line.words) else ""
            all_of_them = line.word(first - 1) == "the" and after in self._nouns and line.words[last].endswith("s")
            if after in _WHOLE_SERIES or (all_of_them and not english.COMMON.issuperset(words)):
                yield line.claim(first, last, Rank.CATEGORY, self._of_series(name))
            elif not self._is_everyday(words) or (is_nickname and len(words) > 1):
                rank = Rank.VOCABULARY if len(words) > 1 else Rank.VALUE  # an actor may bear a hero's name
                yield line.claim(first, last, rank, self._of_series(name))
            elif not english.COMMON.issuperset(words):
                pointed_at = (after in self._nouns and after != "one") or line.has_capital(first)
                if is_nickname or pointed_at:
                    guessed = not (is_nickname and pointed_at)
                    yield line.claim(first, last, Rank.GUESS, self._of_series(name), guessed=guessed)

    def thing(self, line: Line, mention: TitleMention) -> Thing:
        """A title that is just its series' name stands for the series too, unless one version of it is picked out."""
        beside = line.word(line.at(mention.start) - 1), line.word(line.at(mention.end))
        is_plain = mention.exact and beside[0] in _BEFORE_A_TITLE and line.text[mention.start : mention.end].istitle()
        sure = mention.sure or (is_plain and not beside[1].isalnum())  # "I loved Up, what next?"
        thing = Thing(ThingKind.TITLE, mention.start, mention.end, row=mention.row, guessed=not sure)
        name = self._series_by_key.get(_key(line.text[mention.start : mention.end]))
        if not name or not VERSION_WORDS.keys().isdisjoint(beside):
            return thing
        series = self._of_series(name)
        if mention.exact and self._catalog.fame[mention.row] > self._catalog.fame[series.row]:
            is_inside = name in (self._catalog.value(types.SERIES, mention.row) or ())
            return replace(thing, options=series.options if is_inside else ())
        guessed = thing.guessed and self._is_everyday(line.words[line.at(mention.start) : line.at(mention.end)])
        return replace(series, start=mention.start, end=mention.end, guessed=guessed)

    def _is_everyday(self, words: list[str]) -> bool:
        is_a_kind = singular(words[-1]) in self._nouns  # "scary movie"
        return is_a_kind or self._titles.lexicon.ordinariness(tuple(words)) > (0 if len(words) == 1 else COMMON - 2)

    def resolve(self, line: Line) -> Thing | None:
        if name := self._series_by_key.get(_key(_SUFFIX.sub("", line.text))):
            return self._of_series(name)
        row = self._titles.resolve(line.text)
        return None if row is None else Thing(ThingKind.TITLE, 0, 0, row=row)

    def is_title(self, line: Line, mention: TitleMention, under: Sequence[Claim]) -> bool:
        """`under` is what the words would be otherwise: "a scary movie", "cheer us up", "one of Nolan's"."""
        under = [one for one in under if one.rank is not Rank.KEYWORD and not _is_a(one, ThingKind.NUMBER)]
        first, last = line.at(mention.start), line.at(mention.end)
        if not under and not mention.sure and line.word(first - 1) in ("a", "an", "any", "some"):
            return line.has_capital(first)  # "a beanie" is a kind of item, though one is called just that
        if not under or mention.dated:
            return not under or not _is_only_a_year(line, mention, under)
        if under[-1].end > line.ends[last - 1] or (under[0].start < mention.start and not _is_a(under[0], *_LOOSE)):
            return False
        things = [claim.thing for claim in under if claim.thing]
        covered = {at for claim in under for at in range(line.at(claim.start), line.at(claim.end))}
        rest = (at for at in range(first, last) if at not in covered and line.words[at] not in ARTICLES)
        unread = [line.words[at] for at in rest if line.stems[at] not in self._nouns]
        is_series = any(thing.kind is ThingKind.TITLE for thing in things)
        if not mention.exact and english.COMMON.issuperset(unread) and not all(map(_is_a_guess_at_a_name, things)):
            return is_series and bool(unread)  # "Ghibli" is no slip for a title, nor is "my dog" the beginning of one
        if mention.quoted or unread:
            return True
        typed, title = line.lowered[mention.start : mention.end], self._catalog.columns["title"][mention.row].lower()
        if any(thing.kind is ThingKind.PERSON and not thing.guessed for thing in things):
            is_a_surname = last == first + 1 and 0 < self._catalog.fame[mention.row] < _OUTSHINES_A_NAME
            return not is_a_surname and typed.removeprefix("the ") == title.removeprefix("the ")
        if is_series or (mention.sure and all(thing.guessed or thing.kind is ThingKind.FACT for thing in things)):
            return bool(things) or line.has_capital(last - 1)
        return self._is_spoken_of_as_one(line, mention, things)

    def _is_spoken_of_as_one(self, line: Line, mention: TitleMention, things: list[Thing]) -> bool:
        first, last = line.at(mention.start), line.at(mention.end)
        before, after = line.word(first - 1), line.word(last)
        facts = {thing.options[0][0].fact for thing in things if thing.options}
        names_a_category = last == first + 1 and line.words[first] in map(str.lower, self._catalog.categories)
        if names_a_category or (after.endswith("s") and line.stems[last] in self._nouns):
            return False
        telling = [at for at in range(first, last) if line.words[at] not in ARTICLES]
        capital = all(map(line.has_capital, telling)) and not line.text[mention.start : mention.end].isupper()
        if before in _BEFORE_A_KIND:
            return before == "about" and capital
        if (capital and (mention.sure or types.CATEGORIES not in facts)) or before in _BEFORE_A_TITLE:
            return True
        if after in _AFTER_A_TITLE or not mention.sure:
            return mention.sure
        if any(thing.kind is ThingKind.AMOUNT for thing in things):
            return before in ("like", "to")
        if not before:  # a bare "aliens" is a subject, but a bare "Alien" is the famous item
            is_famous = self._catalog.fame[mention.row] > _FAMOUS
            return (
                is_famous and facts == {types.TOPIC} and not line.words[last - 1].endswith("s") and not after.isalnum()
            )
        return types.CATEGORIES not in facts

    def _series_thing(self, name: str) -> Thing:
        """Its item of just that name, unless another is far better known; or else the first of its best known."""
        assert self._series
        condition = having(types.SERIES, name, {types.SERIES: "{}"} | dict(self._vocabulary.wording))
        rows = np.flatnonzero(self._series.matching(condition))
        rows = rows[np.argsort(-self._catalog.fame[rows], kind="stable")]
        behind = self._catalog.fame[rows[0]] - self._catalog.fame[rows]
        titles, best = self._catalog.columns["title"], rows[behind < _ABOUT_AS_KNOWN]
        named = (row for row in rows[behind < _FAR_BETTER_KNOWN].tolist() if _key(titles[row]) == _key(name))
        row = next(named, int(best[np.argsort(self._catalog.years[best], kind="stable")[0]]))
        return Thing(ThingKind.TITLE, 0, 0, only(condition), row=row)

    @cached_property
    def _series_names(self) -> Phrases[tuple[str, bool]]:
        """Each name of a series, with the series and whether the vocabulary gave the name."""
        names = self._series.values if self._series else []
        plain = (line.split() for line in plain_lines(_SUFFIX.sub("", name) for name in names))
        own = [(words[words[:1] == ["the"] :], (name, False)) for words, name in zip(plain, names, strict=False)]
        nicknames = [
            (plain_words(phrase), (name, True))
            for name, patterns in self._vocabulary.series.items()
            if self._series and name in self._series.code_of
            for pattern in patterns
            for phrase in expand(pattern)
        ]
        return Phrases([*nicknames, *own])

    @cached_property
    def _series_by_key(self) -> dict[str, str]:
        names = self._series_names.meanings
        keys = "\n".join(fold_lines("\n".join(map(" ".join, names)))).replace(" ", "").split("\n")
        return {key: name for key, (name, _) in zip(keys, names.values(), strict=False) if key}


def _is_only_a_year(line: Line, mention: TitleMention, under: Sequence[Claim]) -> bool:
    """The words "2020 onwards" do not name Onward (2020), nor does "make it 2017" name It (2017)."""
    if not mention.exact and (under[0].start, under[0].end) == (mention.start, mention.end):
        return True
    first, last = line.at(mention.start), line.at(mention.end)
    is_small = all(word in english.COMMON or word.isdigit() for word in line.words[first:last])
    is_named = line.has_capital(first) or line.word(first - 1) in ("", "like", *_BEFORE_A_TITLE)
    return is_small and last - first == 2 and not is_named


def _is_a_guess_at_a_name(thing: Thing) -> bool:
    return thing.guessed and thing.kind in (ThingKind.PERSON, ThingKind.TITLE)


def _is_a(claim: Claim, *kinds: ThingKind) -> bool:
    return claim.thing is not None and claim.thing.kind in kinds
