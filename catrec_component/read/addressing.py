"""Whether a message is meant for the recommender, in a bot that has other jobs too."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catrec_component import types
from catrec_component.catalog.vocabulary import Vocabulary, expand
from catrec_component.catalog.words import plain_words
from catrec_component.read.marks import ASKING_FOR_ONE, Clause
from catrec_component.types import Act, Reading, Stance

_FRAGMENTS = (Act.WISH, Act.SIMILAR, Act.SWAP, Act.REFINE)
_SELF_CONTAINED = (Act.REQUEST, Act.RECALL, Act.TASTE, Act.WISH)  # these do not point at an offer
_OUR_FACTS = (types.CATEGORIES, types.PERSON, types.CREATORS, types.PEOPLE)
_LIKELY, _SURE = 0.4, 0.6  # the probability that a clause asks for an item
_MOST_OFF_TOPIC = 0.2  # the probability of that, in a follow-up
_NOUNS, _VAGUE_NOUNS = ("film", "movie"), ("one", "ones", "item", "items")
_BRIEF = 8  # words; a longer request may name another trade in passing
_RECOMMENDATION = re.compile(r"\b(?:rec+om+end|suggest|recs?\b)", re.IGNORECASE)
_ANY_ITEM = re.compile(r"\b(?:some|any)thing\b", re.IGNORECASE)
_ORDERING = re.compile(r"^(?:some|any|more)\b|\b(?:please|pls|plz|like|similar)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Trade:
    """What the vocabulary says of the catalogue's line of business. The tagger serves every catalogue, so it takes a
    wish for lunch for a request, like any other."""

    nouns: frozenset[str]  # the words for an item
    own: tuple[str, ...]  # phrases for what people do with the items, each between spaces
    others: tuple[str, ...]  # phrases that belong to other trades, likewise

    @classmethod
    def of(cls, vocabulary: Vocabulary) -> "Trade":
        def phrases(symbol: str) -> tuple[str, ...]:
            patterns = vocabulary.symbols.get(symbol, ())
            return tuple(_line(plain_words(phrase)) for pattern in patterns for phrase in expand(pattern))

        singular = [*_NOUNS, *vocabulary.symbols.get("ITEM", ())]
        nouns = [*singular, *(f"{noun}s" for noun in singular), *vocabulary.symbols.get("ITEMS", ()), *_VAGUE_NOUNS]
        return cls(frozenset(nouns), phrases("WATCH"), phrases("OTHER"))

    def is_another(self, text: str) -> bool:
        """Whether a brief request asks for something of another trade."""
        words = plain_words(text)
        return len(words) <= _BRIEF and self.nouns.isdisjoint(words) and _has_any(words, self.others)

    def is_named_in(self, text: str) -> bool:
        words = plain_words(text)
        return bool(self.nouns.intersection(words).difference(_VAGUE_NOUNS)) or _has_any(words, self.own)


def is_addressed(text: str, clauses: Sequence[Clause], reading: Reading, trade: Trade) -> bool:
    """Whether it asks for a recommendation. To name a category, a person or an item is not yet to ask.

    Where the vocabulary knows of other trades, a request must also show that it is for this one.
    """
    if reading.does(Act.OFF_TOPIC) and not reading.does(Act.REQUEST, Act.CHOOSE):
        return False
    outright = trade.is_named_in(text) or bool(_RECOMMENDATION.search(text))
    is_open = outright or bool(_ANY_ITEM.search(text))
    like_one = any(one.row is not None and one.stance in (Stance.WANT, Stance.LIKE) for one in reading.references)
    of_ours = like_one or any(wish.fact in _OUR_FACTS for wish in reading.wishes)
    asking = (one for one in clauses if one.act in ASKING_FOR_ONE and (outright or one.act is not Act.RECALL))
    if max((clause.asking for clause in asking), default=0) > (_LIKELY if is_open else _SURE):
        says_nothing_else = not (reading.description or reading.wishes or reading.unknown)
        return not trade.others or is_open or of_ours or _names_a_value(reading) or says_nothing_else
    if reading.does(Act.OFF_TOPIC) or not reading.does(Act.REQUEST, Act.CHOOSE, *_FRAGMENTS):
        return False
    if outright or _ANY_ITEM.match(text):
        return like_one or bool(reading.wishes or reading.description)
    return of_ours and (len(reading.wishes) > 1 or bool(reading.description or reading.count or _ORDERING.search(text)))


def may_follow_up(clauses: Sequence[Clause], reading: Reading) -> bool:
    """Whether it is plainly of the kinds that a recommender answers after an offer."""
    meant = [clause for clause in clauses if clause.act not in (Act.STORY, Act.FILLER)]
    if reading.does(Act.OFF_TOPIC) or not any(clause.off_topic < _MOST_OFF_TOPIC for clause in meant):
        return False
    if all(clause.act in _SELF_CONTAINED for clause in meant):
        return bool(reading.wishes or reading.references or reading.doubts or reading.dropped or reading.age)
    return bool(reading.references) or not any(one.kind == "title" for one in reading.unknown)


def _names_a_value(reading: Reading) -> bool:
    """A keyword that the words merely happen to be is none."""
    wishes = (wish for wish in reading.wishes if wish.fact != types.TOPIC or not wish.soft)
    return any(condition.values for wish in wishes for condition in wish.conditions)


def _has_any(words: Sequence[str], phrases: Sequence[str]) -> bool:
    line = _line(words)
    return any(phrase in line for phrase in phrases)


def _line(words: Sequence[str]) -> str:
    return f" {' '.join(words)} "
