"""What is left when the known phrases are tagged: the catalogue's keywords, and names that it lacks."""

from collections.abc import Iterator
from typing import Literal

from catrec_component.rank.topics import Topics
from catrec_component.read import english
from catrec_component.read.clauses import MARKS
from catrec_component.read.titles import TitleFinder
from catrec_component.read.tokens import Token, merged, replaced
from catrec_component.read.wishes import Condition, only

UNKNOWN_KINDS: tuple[Literal["title", "person", "topic"], ...] = ("title", "person", "topic")
LONGEST_KEYWORD, LONGEST_NAME = 3, 8
_ARTICLES = ("a", "an", "the", "some")
_NOUNS = ("ITEM", "ITEMS", "CATEGORY")

Change = tuple[int, int, Token]


class NameFinder:
    def __init__(self, topics: Topics, titles: TitleFinder, known_words: frozenset[str]) -> None:
        self._topics = topics
        self._titles = titles
        self._known = known_words

    def tagged(self, tokens: list[Token], text: str) -> list[Token]:
        if not any(map(self._is_odd, tokens)):
            return tokens
        tokens = replaced(tokens, self._names(tokens, text, ("title", "maybe_title", "person", "maybe_person")))
        tokens = replaced(tokens, self._keywords(tokens))
        return replaced(tokens, self._names(tokens, text, ("topic",)))

    def _is_odd(self, token: Token) -> bool:
        return token.word.islower() and token.word not in self._known

    def _keywords(self, tokens: list[Token]) -> Iterator[Change]:
        """A catalogue with a list of topics has keywords of every sort, so there they count only where asked for."""
        words = [token.word for token in tokens]
        framed = {
            end + (words[end : end + 1] in [[article] for article in _ARTICLES])
            for _, end, frame in english.phrases("frames").scan(words)
            if frame in ("topic", "maybe_topic", "maybe_person")
        }
        common = english.word_set("common")
        free = 0
        for start, word in enumerate(words):
            if start < free or not word.islower() or word in common or word.removesuffix("s") in common:
                continue
            for end in range(min(start + LONGEST_KEYWORD, len(words)), start, -1):
                described = end < len(words) and words[end] in _NOUNS
                asked = not self._topics.named or start in framed or described
                phrase = " ".join(words[start:end])
                if asked and any(map(self._is_odd, tokens[start:end])) and (topic := self._topics.keyword(phrase)):
                    free = end
                    yield start, end, merged(tokens[start:end], "TOPIC", only(Condition("topic", phrase, topic=topic)))
                    break

    def _names(self, tokens: list[Token], text: str, frames: tuple[str, ...]) -> Iterator[Change]:
        words = [token.word for token in tokens]
        free = 0
        for _, start, frame in english.phrases("frames").scan(words):
            if start < free or frame not in frames:
                continue
            name = tokens[start : self._end_of_name(words, start, frame)]
            if not name or not any(map(self._is_odd, name)) or name[-1].word in (*_NOUNS, "one", "ones"):
                continue
            typed = text[name[0].start : name[-1].end]
            sure = not frame.startswith("maybe") or self._looks_like_a_name(name, typed)
            kind = frame.removeprefix("maybe_")
            if kind == "title" and sure and (row := self._titles.resolve(typed)) is not None:
                token = merged(name, "TITLE", number=row)
            elif sure and not (kind == "person" and self._topics.keyword(typed.lower())):
                token = merged(name, "UNKNOWN", number=[*map(str, UNKNOWN_KINDS)].index(kind))
            else:
                continue
            free = start + len(name)
            yield start, free, token

    def _end_of_name(self, words: list[str], start: int, frame: str) -> int:
        if start < len(words) and words[start] in english.word_set("never_first"):
            return start
        end = start
        for word in words[start : start + LONGEST_NAME]:
            if word in MARKS or word in english.word_set("ends_name") or word in ("TITLE", "PERSON", "YEARS"):
                break
            if frame.endswith("person") and (word in self._known or not word.islower()):
                break
            if frame == "topic" and word.isupper():
                return start
            end += 1
        return end

    def _looks_like_a_name(self, name: list[Token], typed: str) -> bool:
        odd = [token.word for token in name if self._is_odd(token)]
        capitals = typed[1:] != typed[1:].lower() or typed[0].isupper()
        return (capitals and not typed.isupper()) or not all(map(self._titles.is_word, odd)) or len(odd) > 2
