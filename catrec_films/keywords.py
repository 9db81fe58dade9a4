"""Single keywords for each film, from its tags and from the descriptions that we do not ship."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from catrec_component.catalog.topics import stem

_MOST = 14
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]*")
_COMPOUND = re.compile(r"\w+(-\w+)+")  # its parts, as in "ill-fated", are no subjects
_SENTENCE = re.compile(r"(?<=[a-z)\"]{2}[.!?])\s+")
_ON_THE_MAKING = re.compile(
    r"\b(gross|box.office|award|nominat|premiere|festival|critic|review|budget|filming|photography|sequel|"
    r"National Film Registry|followed by|remade|soundtrack|score\b|DVD|Disney\+|Disney Channel)",
    re.IGNORECASE,
)
_FIGURATIVE = re.compile(
    r"(loan|pool|card) sharks?|neo-nazis?|cat[- ]and[- ]mouse|cat burglar|(television|tv) pilot|ghost ?(town|writer)|"
    r"(illegal|resident) aliens?|(basketball|tennis|royal) court|flash mob|(lynch|angry) mob|inner demons|"
    r"(shot|filmed|released|opened)( on location| theatrically)? in( the)?( \w+){1,2}|"
    r"new york times|new (mexico|england)",
    re.IGNORECASE,
)
_DETERMINERS = {"a", "an", "the", "his", "her", "their"}
_NOT_SUBJECTS = set(
    """film movie story screenplay script plot role cast voice debut feature title name same novel book character
    lead version remake adaptation installment series franchise production director directorial producer studio
    first second third fourth fifth last final only own new other most latter original ensemble titular eponymous
    life way man woman young group time day year help order part event true real former best short
    look follow spin track supporting sixth seventh eighth nonfiction""".split()  # noqa: SIM905
)

# Keywords, and not topics: a topic's bare name asks for it, while people also say where they are from.
_PLACES = (
    *("new york", "los angeles", "las vegas", "san francisco", "chicago", "boston", "texas", "alaska", "hawaii"),
    *("london", "england", "scotland", "ireland", "paris", "france", "italy", "venice", "spain", "berlin", "germany"),
    *("russia", "japan", "tokyo", "china", "hong kong", "india", "australia", "africa", "egypt", "mexico", "brazil"),
)


@dataclass(frozen=True)
class Texts:
    title: str
    plot: str
    article: str
    tags: tuple[str, ...]


def keywords(films: Sequence[Texts], topic_words: Iterable[str]) -> list[tuple[str, ...]]:
    """For each film, its rarest nouns and the topic words that it has, the most telling first."""
    topical = {stem(word): word for word in (*topic_words, *map(str.title, _PLACES))}
    nouns = _nouns([f"{film.plot} {_story(film)}" for film in films])
    counts = [_count(film, nouns, topical) for film in films]
    spread = Counter(term for count in counts for term in count)
    spelling = nouns | topical

    def best(count: Counter[str]) -> tuple[str, ...]:
        weight = {
            term: math.sqrt(times) * (8 if term in topical else math.log(len(films) / spread[term]))
            for term, times in count.items()
            if term in topical or spread[term] >= 4
        }
        return tuple(spelling[term] for term in sorted(weight, key=lambda term: (-weight[term], term))[:_MOST])

    return [best(count) for count in counts]


def _story(film: Texts) -> str:
    """An article less the film's title, its making and its reception. Nothing, if it is not on a film."""
    first, *rest = _SENTENCE.split(film.article.replace(film.title, "It"))
    if not re.search(r"\b(film|movie|comedy|drama|documentary)\b", first):
        return ""
    return " ".join([first, *(sentence for sentence in rest if not _ON_THE_MAKING.search(sentence))])


def _nouns(texts: list[str]) -> dict[str, str]:
    """The lower-case words that often follow a determiner, by their stem."""
    uses: Counter[str] = Counter()
    determined: Counter[str] = Counter()
    for text in texts:
        for before, word in pairwise(_WORD.findall(text)):
            if word.islower() and len(word) > 2:
                uses[word] += 1
                determined[word] += before.lower() in _DETERMINERS
    return {
        stem(word): word
        for word, times in reversed(uses.most_common())
        if determined[word] >= max(2, times / 4)
        and not word.endswith(("ed", "est"))
        and stem(word) not in _NOT_SUBJECTS
    }


def _count(film: Texts, nouns: dict[str, str], topical: dict[str, str]) -> Counter[str]:
    count: Counter[str] = Counter()
    for text, weight in ((film.plot, 2), (_story(film), 1)):
        words = _WORD.findall(_FIGURATIVE.sub("", text))
        for term in _terms(words, topical):
            count[term] += weight
        for word in _WORD.findall(_COMPOUND.sub("", text)):
            if word.islower() and stem(word) in nouns and stem(word) not in topical:
                count[stem(word)] += weight
    for tag in film.tags:
        for term in {*_terms(_WORD.findall(tag), topical, names=True), *({stem(tag)} & nouns.keys())}:
            count[term] += 2
    for term in {stem(word) for word in _WORD.findall(film.title)} & count.keys():
        count[term] += 2
    return count


# Topic words that count when they are capitalised. Any other, such as Hunter in a name, does not.
_PROPER = set(
    """mafia nasa cia mi6 disney pixar marvel dreamworks ghibli dracula godzilla nazi holocaust auschwitz vietnam wwii
    wwi christmas halloween shakespeare nascar viking ufo bible jesus lgbt satanic spartan""".split()  # noqa: SIM905
)


def _terms(words: list[str], topical: dict[str, str], names: bool = False) -> list[str]:
    found = []
    for start, word in enumerate(words):
        single = names or word.islower() or word.lower() in _PROPER or _is_place(words, start)
        for length in (1, 2, 3) if single else (2, 3):
            if start + length <= len(words) and (term := stem(" ".join(words[start : start + length]))) in topical:
                found.append(term)
    return found


def _is_place(words: list[str], at: int) -> bool:
    """After a capital it is part of a name, such as Kathy Ireland."""
    return words[at].lower() in (*_PLACES, "mars") and words[at - 1].islower()
