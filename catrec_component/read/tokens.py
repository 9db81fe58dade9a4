"""A message as tokens, and tables of phrases to look for among them.

A token's word is in lower case. Once a stretch has been understood, it is merged into one token whose word is a
symbol in upper case, such as CATEGORY or TITLE, so that the later steps hold for any catalogue.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from catrec_component.read.wishes import Options

T = TypeVar("T")
_TOKEN = re.compile(
    r"(?<!\S)['’]\d\d\b|\d+\.\d\b|\d+(?=x\b)|[^\W_]+(?:['’`´][^\W_]+)*|[.!?;\n]+|[,:()]|(?<=\s)[-–—]+(?=\s)|[&/+<>#]"
)
_APOSTROPHES = str.maketrans("", "", "'’`´")
_IS = re.compile(r"['’]s (?:out|fine|ok|okay|not|boring|great|good|my)\b")
_INITIAL = re.compile(r"\b(?<!['’])[A-Za-z]\.(?= ?[A-Za-z])")
_NUMBER_SIGN = re.compile(r"[nN]o\. ?\d\b(?! more)")
_CHOICE = re.compile(r"\(([^()]*)\)")
_NEGATED = ("do", "does", "did", "is", "are", "was", "were", "have", "has", "had", "would", "could", "should")
_SPELLED_OUT = {f"{verb}nt": f"{verb} not" for verb in _NEGATED} | {
    "cant": "can not", "cannot": "can not", "wont": "will not", "aint": "is not", "dunno": "do not know",
    "im": "i am", "ive": "i have", "id": "i would", "ill": "i will", "youre": "you are", "youve": "you have",
    "weve": "we have", "theyre": "they are", "its": "it is", "thats": "that is", "whats": "what is",
    "whos": "who is", "hows": "how is",
    "whys": "why is", "whatd": "what did", "whyd": "why did", "howd": "how did", "itll": "it will",
    "thatll": "that will", "whatre": "what are", "wheres": "where is", "whens": "when is", "theres": "there is",
    "hes": "he is", "shes": "she is", "lets": "let us", "wanna": "want to", "gonna": "going to", "gimme": "give me",
    "idk": "i do not know", "u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "w": "with",
    "smth": "something", "sth": "something", "abt": "about", "wat": "what", "wht": "what", "teh": "the",
    "&": "and", "+": "plus", "/": "or", "<": "under", ">": "over", "#": "number", ":": ",", "(": ",", ")": ",",
}  # fmt: skip


class Token(NamedTuple):
    word: str
    start: int
    end: int
    options: Options = ()  # what a symbol such as CATEGORY stands for
    number: float = 0  # a TITLE's row, a COUNT, an NTH's place, or 1 for a range that was given in figures


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).lower()


def tokenize(text: str) -> list[Token]:
    """Words with contractions spelled out, and the marks "." "?" and ","."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        word = match[0]
        if _INITIAL.match(text, match.start()):  # as in "Michael J. Fox"
            tokens.append(Token(word.lower(), *match.span()))
            continue
        if word == "." and (_INITIAL.match(text, match.start() - 1) or _NUMBER_SIGN.match(text, match.start() - 2)):
            continue
        if word[0] in ".!?;\n":
            word = "?" if "?" in word else "."
        elif word[0] in "'’":  # a year such as '99
            word = ("20" if word[1] < "3" else "19") + word[1:]
        elif word[0] in "-–—":
            word = ","
        elif _NUMBER_SIGN.match(text, match.start()):
            word = "number"
        elif _IS.match(text, max(match.end() - 2, 0)):  # "horror's fine"
            word = _SPELLED_OUT.get(fold(word[:-2]) + "s", f"{fold(word[:-2])} is")
        else:
            word = fold(word.translate(_APOSTROPHES))
        tokens += [Token(part, *match.span()) for part in _SPELLED_OUT.get(word, word).split()]
    return tokens


def words_of(phrase: str) -> tuple[str, ...]:
    words = phrase.lower().split()
    if phrase.isascii() and "".join(words).isalpha() and _SPELLED_OUT.keys().isdisjoint(words):  # most are, so be quick
        return tuple(words)
    return tuple(token.word for token in tokenize(phrase))


def merged(tokens: Sequence[Token], symbol: str, options: Options = (), number: float = 0) -> Token:
    return Token(symbol, tokens[0].start, tokens[-1].end, options, number)


def expand(pattern: str) -> list[str]:
    """Every phrase that a pattern such as "(sick|tired) of (the|)" stands for."""
    match = _CHOICE.search(pattern)
    if not match:
        return [" ".join(pattern.split())]
    head, tail = pattern[: match.start()], pattern[match.end() :]
    return [phrase for choice in match[1].split("|") for phrase in expand(head + choice + tail)]


class Phrases(Generic[T]):
    """Phrases with a meaning each. The longest match wins; of equal phrases, the last one added."""

    def __init__(self, entries: Iterable[tuple[Sequence[str], T]] = ()) -> None:
        self.meanings = {tuple(words): meaning for words, meaning in entries if words}
        self._longest: dict[str, int] = {}
        for words in self.meanings:
            if len(words) > self._longest.get(words[0], 0):
                self._longest[words[0]] = len(words)

    def at(self, words: Sequence[str], start: int) -> tuple[int, T] | None:
        """The end and the meaning of the phrase that begins at `start`."""
        if start < len(words):
            for end in range(min(start + self._longest.get(words[start], 0), len(words)), start, -1):
                if (key := tuple(words[start:end])) in self.meanings:
                    return end, self.meanings[key]
        return None

    def scan(self, words: Sequence[str]) -> Iterator[tuple[int, int, T]]:
        """The phrases in `words`, from left to right and without overlap."""
        free = 0
        for start, word in enumerate(words):
            if start >= free and word in self._longest and (found := self.at(words, start)):
                free = found[0]
                yield start, free, found[1]


def matches(pattern: str, tokens: Sequence[Token]) -> Iterator[tuple[int, int, re.Match[str]]]:
    """Where a regular expression matches whole words of the tokens, which it sees joined by spaces."""
    line = " ".join(token.word for token in tokens)
    for match in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", line):
        start = line.count(" ", 0, match.start())
        yield start, start + match[0].count(" ") + 1, match


def replaced(tokens: list[Token], changes: Iterable[tuple[int, int, Token]]) -> list[Token]:
    """The tokens with each stretch (start, end), in order and without overlap, replaced by one token."""
    result: list[Token] = []
    done = 0
    for start, end, token in changes:
        result += (*tokens[done:start], token)
        done = end
    return result + tokens[done:]
