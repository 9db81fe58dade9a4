"""What is left when the known phrases are tagged: the catalogue's keywords, and names that it lacks."""

from collections.abc import Iterator
from typing import Literal

from catrec_component.catalog.topics import Topics
from catrec_component.read import english
from catrec_component.read.clauses import MARKS
from catrec_component.read.near import NearWords
from catrec_component.read.titles import TitleFinder
from catrec_component.read.tokens import Token, merged, replaced
from catrec_component.read.wishes import Condition, only

UNKNOWN_KINDS: tuple[Literal["title", "person", "topic"], ...] = ("title", "person", "topic")
MOST_NEAR_WORDS = 6  # in one message
LONGEST_KEYWORD, LONGEST_NAME = 3, 8
_ARTICLES = ("a", "an", "the", "some")
_NOUNS = ("ITEM", "ITEMS", "CATEGORY")

Change = tuple[int, int, Token]


class NameFinder:
    def __init__(
        self, topics: Topics, titles: TitleFinder, known_words: frozenset[str], near: NearWords | None
    ) -> None:
        self._topics = topics
        self._titles = titles
        self._known = known_words
        self._near = near

    def tagged(self, tokens: list[Token], text: str) -> list[Token]:
        tokens = replaced(tokens, self._years_as_titles(tokens, text))
        if not any(map(self._is_odd, tokens)):
            return tokens
        tokens = replaced(tokens, self._names(tokens, text, ("title", "maybe_title", "person", "maybe_person")))
        tokens = replaced(tokens, self._keywords(tokens))
        if self._near:
            tokens = replaced(tokens, self._near_words(tokens, self._near))
        return replaced(tokens, self._names(tokens, text, ("topic",)))

    def _is_odd(self, token: Token) -> bool:
        return self._is_odd_word(token.word)

    def _is_odd_word(self, word: str) -> bool:
        return word.islower() and word not in self._known

    def _years_as_titles(self, tokens: list[Token], text: str) -> Iterator[Change]:
        """In "we watched 1917", the year is a title."""
        for at, token in enumerate(tokens):
            if at and token.word == "YEARS" and tokens[at - 1].word in ("SEEN", "loved", "liked", "hated", "enjoyed"):
                typed = text[token.start : token.end]
                described = any(after.word in _NOUNS for after in tokens[at + 1 : at + 2])
                if typed.isdigit() and not described and (row := self._titles.resolve(typed)) is not None:
                    yield at, at + 1, merged([token], "TITLE", number=row)

    def _near_words(self, tokens: list[Token], near: NearWords) -> Iterator[Change]:
        """A refused word that is near no category must be admitted to be unknown: "no nuts"."""
        words = [token.word for token in tokens]
        refused = {end for _, end, frame in english.phrases("frames").scan(words) if frame == "refused"}
        refused |= {at - 1 for at, word in enumerate(words) if word == "free"}
        odd = [at for at, word in enumerate(words) if self._is_odd_word(word)]
        for at in odd[:MOST_NEAR_WORDS]:
            if category := near.category(words[at]):
                yield at, at + 1, merged([tokens[at]], "MOOD", only(Condition("category", category)))
            elif at in refused:
                yield at, at + 1, merged([tokens[at]], "UNKNOWN", number=UNKNOWN_KINDS.index("topic"))

    def _keywords(self, tokens: list[Token]) -> Iterator[Change]:
        """A catalogue with a list of topics has keywords of every sort, so there they count only where asked for."""
        words = [token.word for token in tokens]
        framed = {
            end + (words[end : end + 1] in [[article] for article in _ARTICLES])
            for _, end, frame in english.phrases("frames").scan(words)
            if frame in ("topic", "maybe_topic", "maybe_person") or words[end - 1] == "without"
        }
        common = english.word_set("common")
        free = 0
        for start, word in enumerate(words):
            if start < free or not word.islower():
                continue
            shortest = 2 if word in common or word.removesuffix("s") in common else 1  # "new" only in "new york"
            for end in range(min(start + LONGEST_KEYWORD, len(words)), start + shortest - 1, -1):
                phrase, after = " ".join(words[start:end]), words[end] if end < len(words) else "."
                stands_out = after in ("ITEM", "ITEMS") or (start in framed and not self._is_odd_word(after))
                asked = not self._topics.named or (stands_out and not _is_vague(phrase))
                if asked and any(map(self._is_odd, tokens[start:end])) and (topic := self._topics.keyword(phrase)):
                    free = end
                    yield (
                        start,
                        end,
                        merged(tokens[start:end], "TOPIC", only(Condition("topic", topic.label, topic=topic))),
                    )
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
            if kind == "title" and sure and (row := self._resolve(name, text)) is not None:
                token = merged(name, "TITLE", number=row)
            elif sure and not (kind == "person" and self._topics.keyword(typed.lower())):
                token = merged(name, "UNKNOWN", number=[*map(str, UNKNOWN_KINDS)].index(kind))
            else:
                continue
            free = start + len(name)
            yield start, free, token

    def _resolve(self, name: list[Token], text: str) -> int | None:
        """The whole phrase, or else the phrase without the ordinary words at its ends: "the whole matrix thing"."""
        odd = [token for token in name if token.word not in self._known and not _is_vague(token.word)] or name
        rows = (self._titles.resolve(text[part[0].start : part[-1].end]) for part in (name, odd))
        return next((row for row in rows if row is not None), None)

    def _end_of_name(self, words: list[str], start: int, frame: str) -> int:
        first = words[start] if start < len(words) else ""
        if first in english.word_set("never_first"):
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
        return (capitals and not typed.isupper()) or not all(map(self._titles.is_word, odd)) or len(odd) > 1


def _is_vague(phrase: str) -> bool:
    adjective = len(phrase) > 6 and phrase.endswith(("ful", "ous", "ive", "ble", "ical", "ual", "tic", "ly", "less"))
    return " " not in phrase and (adjective or phrase in english.word_set("vague"))
