"""Reads one message: tags what it names, finds what each clause does, and gathers both in a `Reading`."""

from typing import cast

from catrec_component.model.catalog import Catalog
from catrec_component.rank.topics import Topics
from catrec_component.read import amounts, english
from catrec_component.read.acts import shipped_model
from catrec_component.read.checks import acts_of
from catrec_component.read.clauses import clauses, punctuated
from catrec_component.read.lexicon import Lexicon
from catrec_component.read.message import Clause, Message
from catrec_component.read.names import NameFinder
from catrec_component.read.people import PeopleFinder
from catrec_component.read.reading import Opinion, Reading
from catrec_component.read.scope import stances
from catrec_component.read.titles import TitleFinder, TitleMention
from catrec_component.read.tokens import Token, merged, replaced, tokenize
from catrec_component.read.vocabulary import Vocabulary

_EMOJI = {"👍": " perfect ", "👎": " not for me ", "👋": " hello "}


class Reader:
    def __init__(self, catalog: Catalog, vocabulary: Vocabulary, topics: Topics, rating_scale: int | None) -> None:
        self._catalog = catalog
        self.titles = TitleFinder(catalog)
        self._acts = shipped_model()
        self._lexicon = Lexicon(catalog, vocabulary, topics.named, self._is_word)
        known = english.all_words() | amounts.WORDS
        self._people = PeopleFinder(catalog, self._lexicon.words | known | self._acts.words, self._is_word)
        self._names = NameFinder(topics, self.titles, known)
        self._rating_scale = rating_scale or 0

    def read(self, text: str) -> Reading:
        text = _EMOJI.get(text.strip(), text)
        mentions = [mention for mention in self.titles.find(text) if self._is_title(text, mention)]
        tokens = punctuated(self._tagged(text, mentions))
        things = stances(tokens)
        taken = {thing.at: thing.stance for thing in things}
        parts = [
            Clause(span, *acts_of([tokens[at].word for at in span], {taken[at] for at in span if at in taken}))
            for span in clauses(tokens)
        ]
        found = {mention.start: mention.stance for mention in mentions}
        opinions = {
            at: cast(Opinion, found.get(token.start) or self.titles.stance(text, token.start, token.end))
            for at, token in enumerate(tokens)
            if token.word == "TITLE"
        }
        return Message(text, tokens, parts, things, opinions).reading(self._catalog)

    def _is_word(self, word: str) -> bool:
        return word in self._acts.words or word in amounts.WORDS or self.titles.is_word(word)

    def _is_title(self, text: str, mention: TitleMention) -> bool:
        """In "a scary movie" or "something like a western", the words have their usual meaning.

        So has a well-known surname, unless it is the whole title.
        """
        typed = text[mention.start : mention.end]
        whole = typed.lower() in self._catalog.columns["title"][mention.row].lower().removeprefix("the ").split(":")
        if not whole and self._people.is_surname(typed.lower().removesuffix("'s")):
            return False
        words = {token.word for token in self._lexicon.tagged(tokenize(typed))} - {"a", "an", "the"}
        if not words <= {"CATEGORY", "MOOD", "ITEM", "ITEMS", "TOPIC"}:
            return True
        before = text[: mention.start].lower().split()[-1:]
        if before in (["a"], ["an"], ["any"], ["some"], ["good"], ["no"], ["about"], ["with"]):
            return False
        in_question = mention.start > 0 and text.split()[0].lower().removesuffix("'s") in english.word_set("asking")
        in_question = in_question and not words & {"CATEGORY", "ITEMS"}
        return mention.stance != "named" or in_question or (typed.istitle() and mention.start > 0)

    def _tagged(self, text: str, mentions: list[TitleMention]) -> list[Token]:
        tokens = tokenize(text)
        titles = []
        for mention in mentions:
            if inside := [at for at, token in enumerate(tokens) if mention.start <= token.start < mention.end]:
                title = merged(tokens[inside[0] : inside[-1] + 1], "TITLE", number=mention.row)
                titles.append((inside[0], inside[-1] + 1, title._replace(start=mention.start)))
        tokens = self._people.tag_full_names(replaced(tokens, titles))
        tokens = amounts.tag_amounts(self._lexicon.spelled(tokens, self._people.is_surname), self._rating_scale)
        tokens = self._people.tag_surnames(self._lexicon.tagged(tokens), text)
        return self._names.tagged(amounts.tag_places_and_counts(tokens), text)
