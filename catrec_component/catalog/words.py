"""Messages and titles as words, and words as keys under which the spellings of one title meet."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

ARTICLES = frozenset({"the", "a", "an"})

_UNITS = "one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_ROMAN = "i ii iii iv v vi vii viii ix".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_SAME = {
    **dict.fromkeys([*ARTICLES, "and", "n", "part", "pt", "episode", "vol", "volume", "chapter"], ""),
    **{word: str(number) for words in (_UNITS + _TEENS, _ROMAN) for number, word in enumerate(words, 1)},
    **{word: f"{number}0" for number, word in enumerate(_TENS, 2)},
    **{word: f"{n}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(n, 'th') }" for n, word in enumerate(_ORDINALS.split(), 1)},
    **{"zero": "0", "hundred": "00", "thousand": "000", "doctor": "dr", "mister": "mr", "saint": "st"},
    **dict.fromkeys(["vs", "versus"], "5"),  # to meet "v", which is also a numeral
}
_COMPOUND = rf"({'|'.join(_TENS)})[ -]({'|'.join(_UNITS)})\b"
_COMPOUND_END = re.compile(rf"ty ({'|'.join(_UNITS)}) ")
_TOKEN = re.compile(rf"(?i:{_COMPOUND})|[^\W_]+(?:['’`\u0300-\u036f]+[^\W_]+)*[\u0300-\u036f]*|(\S)\3*|\n")
_UNSPOKEN = re.compile(r"['’`\u0300-\u036f]")
_MARKS = re.compile(r"[^\w\n ]|_")
_PLURAL = re.compile(r"s(?<=\w{4}) ")
_ENDING = re.compile(r"(?<=[^aeiou])ies$|(?<=ss|ch|sh)es$|(?<=[xo])es$|(?<![sui])s$|ie$|(?<=ch|ss|.o)e$")
_IRREGULAR = {
    "children": "child", "childrens": "child", "men": "man", "mens": "man", "women": "woman", "womens": "woman",
    "knives": "knife", "leaves": "leaf", "loaves": "loaf", "scarves": "scarf", "shelves": "shelf", "wolves": "wolf",
    "thieves": "thief", "elves": "elf", "werewolves": "werewolf", "chillies": "chili", "chilies": "chili",
    "chilli": "chili", "chillis": "chili", "nazis": "nazi", "kiwis": "kiwi", "taxis": "taxi", "bikinis": "bikini",
    "pies": "pie", "ties": "tie", "lies": "lie", "news": "news", "mice": "mouse",
}  # fmt: skip


@dataclass(frozen=True)
class Words:
    """A text as tokens: words and punctuation marks. The lists run side by side."""

    text: str
    spans: list[tuple[int, int]]
    plain: list[str]  # in lower case, without accents and apostrophes
    keys: list[str]  # empty for marks, and for the small words that people drop from titles

    @classmethod
    def of(cls, text: str) -> "Words":
        spans = [token.span() for token in _TOKEN.finditer(text)]
        forms = [_forms(text[start:end]) for start, end in spans]
        return cls(text, spans, [form[0] for form in forms], [form[1] for form in forms])


def fold_lines(text: str) -> list[str]:
    """The keys of each line's words, with spaces between. It takes a whole column at once, which is far quicker."""
    spaced = _MARKS.sub(" ", _plain(text)).replace("\n", " \n ") + " "
    words = _COMPOUND_END.sub(r"ty\1 ", spaced).split(" ")
    return _PLURAL.sub(" ", " ".join(map(_KEYS.get, words, words))).split("\n")  # type: ignore[arg-type]


def plain_lines(lines: Iterable[str]) -> list[str]:
    """Each line's plain words, with one or more spaces between and no marks. Like `fold_lines`, it takes a column."""
    text = "\n".join([line.replace("\n", " ") for line in lines]).replace("&", " and ")
    return _MARKS.sub(" ", _plain(text)).split("\n")


def squeezed_lines(lines: Iterable[str]) -> list[str]:
    """Each line's plain letters and figures alone, so that "De Niro" is "deniro"."""
    text = "\0".join([line if line.isascii() else _plain(line) for line in lines]).lower()
    for mark in " .-,'`":
        text = text.replace(mark, "")
    return text.split("\0")


def plain_words(phrase: str) -> tuple[str, ...]:
    if phrase.isascii() and phrase.replace(" ", "").isalnum():  # most are, so be quick
        return tuple(phrase.lower().split())
    return tuple(_MARKS.sub(" ", _plain(phrase.replace("&", " and "))).split())


@lru_cache(maxsize=20_000)
def singular(word: str) -> str:
    """One form for a plain word's singular and plural. It serves to compare, and need not be a word."""
    if len(word) < 4 or word[-1] not in "se":
        return _IRREGULAR.get(word, word)
    return _IRREGULAR.get(word) or _ENDING.sub(lambda end: "y" if end[0][0] == "i" else "", word)


def stem(phrase: str) -> str:
    """The same for a phrase as it is typed."""
    return " ".join(map(singular, plain_words(phrase)))


_KEYS = _SAME | {tens + unit: _SAME[tens][0] + _SAME[unit] for tens in _TENS for unit in _UNITS}


def _plain(text: str) -> str:
    return _UNSPOKEN.sub("", unicodedata.normalize("NFKD", text).lower())


@lru_cache(maxsize=20_000)
def _forms(token: str) -> tuple[str, str]:
    if not token[0].isalnum():
        return "and" if token[0] == "&" else token[0], ""
    return _plain(token), fold_lines(token)[0].replace(" ", "")
