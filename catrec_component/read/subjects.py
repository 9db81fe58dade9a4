"""Finds what items are about or made of: the catalogue's keywords, ingredients and diets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from catrec_component import types
from catrec_component.catalog.allergens import food_groups, foods
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.words import stem
from catrec_component.read import english
from catrec_component.read.own_words import refusal, topic, value
from catrec_component.read.phrases import Claim, Line, Rank
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Condition

_LONGEST_KEYWORD = 3
_CONTAINING = frozenset(("with", "containing", "contains", "using", "uses"))
_FOOD_SHARE = 0.2  # of the items that must name some animal product for the catalogue to be one of food


def _is_a_topic(thing: Thing | None) -> bool:
    return thing is not None and bool(thing.options) and thing.options[0][0].fact == types.TOPIC


class Subjects:
    """A catalogue with a list of topics has keywords of every sort, so there the tagger must point at one first."""

    def __init__(self, topics: Topics, nouns: frozenset[str]) -> None:
        self._topics, self._nouns = topics, nouns

    def claims(self, line: Line) -> Iterator[Claim]:
        for first, last, groups in english.phrases("diets").scan(line.words):
            if self._is_food:
                diet = refusal(topic(*groups.split(", ")), " ".join(line.words[first:last]))
                yield line.claim(first, last, Rank.LACKING, diet)
        for first in range(len(line.words)) if not self._topics.named else ():
            for last in range(min(first + _LONGEST_KEYWORD, len(line.words)), first, -1):
                if self._could_be_one(line, first, last) and (thing := self._keyword(line, first, last)):
                    yield line.claim(first, last, Rank.KEYWORD, thing)
                    break

    def widened(self, line: Line, claims: list[Claim]) -> Iterator[Claim]:
        """Further claims that take in the words beside a value: "nut-free", or the keyword "french revolution"."""
        taken = {at for claim in claims for at in range(line.at(claim.start), line.at(claim.end))}
        firm = taken - {line.at(claim.start) for claim in claims if _is_a_topic(claim.thing)}
        for claim in claims:
            thing, first, last = claim.thing, line.at(claim.start), line.at(claim.end)
            if not thing or thing.kind is not ThingKind.VALUE or thing.settled:
                continue
            if line.word(last) == "free" and last not in taken and line.word(last + 1) != "range":
                wider = refusal(thing.options, f"{line.lowered[claim.start : claim.end]}-free")
                wider = replace(wider, options=thing.opposite, opposite=()) if thing.opposite else wider
                yield line.claim(first, last + 1, claim.rank, wider)
            elif last == first + 1 and last not in firm and (keyword := self._longer_keyword(line, first, thing)):
                yield line.claim(first, last + 1, claim.rank, value(types.only(keyword), soft=True))

    def _longer_keyword(self, line: Line, at: int, thing: Thing) -> Condition | None:
        may_be = self._topics.named and not _is_a_topic(thing) and self._could_be_one(line, at, at + 2)
        return self._topics.keyword(" ".join(line.words[at : at + 2])) if may_be else None

    def with_members(self, line: Line, thing: Thing) -> Thing:
        """A category or a tag that is also an allergen, as Seafood may be, covers the allergen's members too."""
        if thing.kind is not ThingKind.VALUE or thing.settled or _is_a_topic(thing):
            return thing
        if not (group := food_groups().get(" ".join(line.stems[line.at(thing.start) : line.at(thing.end)]))):
            return thing
        members = replace(topic(group.name)[0][0], label=thing.options[0][0].label)
        return replace(thing, options=(*thing.options, (members,)))

    def resolve(self, line: Line) -> Thing | None:
        """The subject that a whole phrase names, without the small words and the words for an item around it."""
        telling = [at for at in range(len(line.words)) if self._could_be_one(line, at, at + 1)]
        if not telling:
            return None
        for first, last in dict.fromkeys([(0, len(line.words)), (telling[0], telling[-1] + 1)]):
            phrase = " ".join(line.words[first:last])
            if thing := self._keyword(line, first, last):
                return thing
            if not self._topics.named and self._topics.strength((phrase,)).any():
                return value(topic(phrase), soft=stem(phrase) not in foods())
        return None

    def _could_be_one(self, line: Line, first: int, last: int) -> bool:
        word = line.word(last - 1)
        plain = not word.isalpha() or len(word) < 3 or word in english.COMMON or line.stems[last - 1] in self._nouns
        return not plain and line.words[first].isalnum() and line.words[first] not in ("a", "the", "some", "no")

    def _keyword(self, line: Line, first: int, last: int) -> Thing | None:
        """A bare keyword is soft. An ingredient is not, and nor is an owner's tag that an item must come "with"."""
        phrase = " ".join(line.words[first:last])
        if self._topics.is_ingredient(phrase):
            return value(topic(phrase))
        if not (keyword := self._topics.keyword(phrase)):
            return None
        contained = line.word(first - 1) in _CONTAINING or stem(phrase) in foods()
        return value(types.only(keyword), soft=bool(self._topics.named) or not contained)

    @cached_property
    def _is_food(self) -> bool:
        return not self._topics.named and (self._topics.strength(("animal products",)) > 0).mean() >= _FOOD_SHARE
