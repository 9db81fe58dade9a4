"""Turns the words of a message into symbols, and settles who gets a word that several finders claim."""

import re

from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.read import amounts, english
from catrec_component.read.acts import shipped_model
from catrec_component.read.lexicon import Lexicon
from catrec_component.read.names import NameFinder
from catrec_component.read.near import NearWords
from catrec_component.read.people import PeopleFinder
from catrec_component.read.titles import TitleFinder, TitleMention
from catrec_component.read.tokens import Token, merged, replaced, tokenize
from catrec_component.read.wishes import Condition, only

_YEAR_RANGE = r"\d{4} ?(?:[-–]|to|and) ?\d{4}"
_DESCRIBING = frozenset(("CATEGORY", "MOOD", "TOPIC", "ITEM", "ITEMS", "a", "an", "the"))
_BEFORE_A_KIND = ("a", "an", "any", "some", "good", "no", "about", "with")


class Tagger:
    def __init__(
        self, catalog: Catalog, vocabulary: Vocabulary, titles: TitleFinder, topics: Topics, near: NearWords | None
    ) -> None:
        self._catalog = catalog
        self._topics = topics
        self.titles = titles
        self._lexicon = Lexicon(catalog, vocabulary, topics.named, self._is_word)
        known = (english.all_words() - english.word_set("content")) | amounts.WORDS
        self._people = PeopleFinder(
            catalog, self._lexicon.words_beside_names | known | shipped_model().words, self._is_word
        )
        self._names = NameFinder(topics, self.titles, known, near)

    def tag(self, text: str) -> tuple[list[Token], list[TitleMention]]:
        tokens = tokenize(text)
        names = list(self._people.full_names(tokens))
        mentions = list(self.titles.find(text))
        if mentions:
            plain = self._lexicon.tagged(replaced(tokens, names))
            mentions = [mention for mention in mentions if self._is_title(text, mention, plain)]
        changes = [one for one in names if not any(_overlap(one[2], mention) for mention in mentions)]
        for mention in mentions:
            if inside := [at for at, token in enumerate(tokens) if mention.start <= token.start < mention.end]:
                title = merged(tokens[inside[0] : inside[-1] + 1], "TITLE", number=mention.row)
                changes.append((inside[0], inside[-1] + 1, title._replace(start=mention.start)))
        tokens = replaced(tokens, sorted(changes, key=lambda change: change[0]))
        tokens = self._lexicon.spelled(tokens, self._is_name)
        tokens = list(map(self._if_recorded, amounts.tag_amounts(tokens, self._lexicon.rating_scale or 0)))
        tokens = self._people.tag_surnames(self._people.tag_roles(self._lexicon.tagged(tokens)), text)
        return self._names.tagged(amounts.tag_places_and_counts(tokens), text), mentions

    def _is_word(self, word: str) -> bool:
        return word in shipped_model().words or word in amounts.WORDS or self.titles.is_word(word)

    def _is_name(self, word: str) -> bool:
        surname = self._people.is_surname(word) or self._people.is_misspelt_surname(word)
        return surname or (not self._topics.named and self._topics.keyword(word) is not None)

    def _if_recorded(self, token: Token) -> Token:
        """A year, length or rating cannot be asked of a catalogue that has none."""
        if token.options and (kind := token.options[0][0].kind) in self._lexicon.unrecorded:
            return token._replace(word="UNSUPPORTED", options=only(Condition("unsupported", kind.removesuffix("s"))))
        return token

    def _is_title(self, text: str, mention: TitleMention, plain: list[Token]) -> bool:
        """`plain` is the message as it reads without titles: "a scary movie", "cheer us up", "one of Nolan's"."""
        typed = text[mention.start : mention.end]
        under = [token for token in plain if _overlap(token, mention)]
        if not under or under[0].start < mention.start or under[-1].end > mention.end + len("'s"):
            return False
        if typed[0].isdigit() and re.search(_YEAR_RANGE, text[max(mention.start - 9, 0) : mention.end + 9]):
            return False
        words = {token.word for token in under}
        if words == {"PERSON"} or self._people.is_surname(typed.lower().removesuffix("'s")):
            return typed.lower() == self._catalog.columns["title"][mention.row].lower().removeprefix("the ")
        if not words <= _DESCRIBING:
            return True
        after = next((token.word for token in plain if token.start >= mention.end), "")
        if after == "ITEMS" or typed.lower() in map(str.lower, self._catalog.categories):
            return False
        before = text[: mention.start].lower().split()
        if before and before[-1] in _BEFORE_A_KIND and not (before[-1] == "about" and typed.istitle()):
            return False
        asked = bool(before) and before[0].removesuffix("'s") in english.word_set("asking")
        return (
            mention.stance != "named"
            or (asked and not words & {"CATEGORY", "ITEMS"})
            or bool(before and typed.istitle())
        )


def _overlap(token: Token, mention: TitleMention) -> bool:
    return token.start < mention.end and mention.start < token.end
