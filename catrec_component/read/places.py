"""Which one of a list is meant: "the second one", "number 3", "the last"."""

from collections.abc import Iterator

from catrec_component.read import english
from catrec_component.read.phrases import Claim, Line, Rank
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import PREVIOUS

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_FIGURES = "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th".split()  # noqa: SIM905
ORDINALS = {word: place for words in (_ORDINALS, _FIGURES) for place, word in enumerate(words, 1)}
_PLACES = ORDINALS | {
    "last": -1, "final": -1, "latter": -1, "bottom": -1, "penultimate": -2, "former": 1, "top": 1, "middle": 2,
    "previous": PREVIOUS, "earlier": PREVIOUS,
}  # fmt: skip
_COUNTS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_NUMBERS = {word: n for n, name in enumerate(_COUNTS, 1) for word in (name, str(n))}
_POINTING = frozenset(("the", "that", "your", "and", "or", "very"))
_NOT_OF_A_LIST = frozenset(
    "time night week weekend year thing part bit day days few couple minute minutes hour scene of".split()  # noqa: SIM905
)
_LIST_LENGTH = 5


def place_claims(line: Line, nouns: frozenset[str]) -> Iterator[Claim]:
    """`nouns` are the stems of the words for an item."""
    for at, word in enumerate(line.words):
        if word in _PLACES:
            yield from _by_ordinal(line, at, nouns)
        elif word in ("number", "option", "nr", "#", "no"):
            digit = at + 1 + (line.word(at + 1) == ".")
            if (
                line.word(digit) in _NUMBERS
                and (word != "no" or (digit > at + 1 and line.word(digit).isdigit()))
                and line.word(digit + 1) != "more"
            ):
                yield _claim(line, at, digit + 1, _NUMBERS[line.words[digit]])
        elif word[0] == "x" and word[1:] in _NUMBERS:  # "comedy x3"
            yield line.claim(at, at + 1, Rank.NUMBER, Thing(ThingKind.NUMBER, 0, 0, number=_NUMBERS[word[1:]]))
        elif word == "before" and line.words[max(at - 2, 0) : at] == ["the", "one"]:
            yield _claim(line, at - 2, at + 1, PREVIOUS)
        elif word == "list" and line.word(at - 1) in ("", "a", "short", "quick", "me") and not _is_counted(line, at):
            yield line.claim(at, at + 1, Rank.NUMBER, Thing(ThingKind.NUMBER, 0, 0, number=_LIST_LENGTH))


def _is_counted(line: Line, at: int) -> bool:
    return any(word.isdigit() or word in _COUNTS[1:] for word in line.words[max(at - 8, 0) : at + 4])


def _by_ordinal(line: Line, at: int, nouns: frozenset[str]) -> Iterator[Claim]:
    word, after, place = line.words[at], line.word(at + 1), _PLACES[line.words[at]]
    first = at - (line.word(at - 1) in ("the", "that", "your"))
    if word in ("first", "last", "top") and _NUMBERS.get(after) in (2, 3):
        following = line.word(at + 2)
        if first < at and (not following.isalpha() or following in english.COMMON) and following not in _NOT_OF_A_LIST:
            count = _NUMBERS[after]  # each of the words stands for one of the places
            spans = [(first, at), (at, at + 1), (at + 1, at + 2)] if count == 3 else [(first, at + 1), (at + 1, at + 2)]
            yield from (_claim(line, *span, place * n) for n, span in enumerate(spans, 1))
        return
    if place > 1 and word in ORDINALS and (after == "last" or (after == "to" and line.word(at + 2) == "last")):
        at, place = at + 1 + (after == "to"), -place
        after = line.word(at + 1)
    if after in ("one", "pick", "choice") or (after and line.stems[at + 1] in nouns and not after.endswith("s")):
        yield _claim(line, first, at + 2, place)
    elif after not in _NOT_OF_A_LIST and after not in _NUMBERS and not after.isdigit():
        ends = not after.isalnum() or after in english.COMMON
        if ends and (line.word(at - 1) in _POINTING or first < at or (word in ORDINALS and line.word(at - 1) != "a")):
            yield _claim(line, first, at + 1, place)


def _claim(line: Line, first: int, last: int, place: int) -> Claim:
    return line.claim(first, last, Rank.ENGLISH, Thing(ThingKind.PLACE, 0, 0, number=place))
