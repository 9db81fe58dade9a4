"""Reads one message: rules find the things in it, and the tagger says what the user makes of them."""

import re
from collections.abc import Iterator

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.catalog.topics import Topics
from catrec_component.catalog.vocabulary import Vocabulary
from catrec_component.catalog.words import Words
from catrec_component.helper_threads import Later
from catrec_component.read.addressing import Trade, is_addressed, may_follow_up
from catrec_component.read.ages import by_child
from catrec_component.read.linker import Linker
from catrec_component.read.marks import AGAINST, FOR, FORM_OF_NAME, Marked, clauses_of, marked_in, stands_out
from catrec_component.read.namesakes import with_namesakes_settled
from catrec_component.read.parts import Message
from catrec_component.read.people import pronoun
from catrec_component.read.references import has_seen_all
from catrec_component.read.tagger import Form, Hidden, Mark, Tags, shipped_tagger
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Act, Condition, Reading, changed, only

_EMOJI = {"👍": "perfect", "👎": "not for me", "👋": "hello"}
_UNHEARD_OF = "Zyxwilson"
_SHORT = 50  # words
_CAPITALISES = re.compile(r"[a-z] [A-Z][a-z]")
_ITEM_MARKS = (*FOR, *AGAINST, Mark.SEEN, Mark.ASK, Mark.PICK, Mark.DROP)


class Reader:
    def __init__(self, catalog: Catalog, vocabulary: Vocabulary, topics: Topics) -> None:
        self._catalog, self._topics = catalog, topics
        self._linker, self._tagger = Linker(catalog, vocabulary, topics), shipped_tagger()
        self.titles = self._linker.titles
        self._trade = Trade.of(vocabulary)

    def warm_up(self) -> None:
        """Looking for a name that nobody has builds the linker's indexes."""
        for name in (_UNHEARD_OF, f"{_UNHEARD_OF} {_UNHEARD_OF}"):
            self._linker.things(f"{name} under 90 from 1990")
            self._linker.resolve_title(name)
            self._linker.resolve_person(name)
        self.titles.warm_up()

    def names_in(self, text: str) -> list[Hidden]:
        """Those that the tagger sees as placeholders."""
        return _names_among(self._linker.things(text))

    def begin(self, text: str) -> Later[Reading]:
        """Finds the things now, and leaves the tagger running.

        In most short messages the sure titles are the only names, so it starts on those while the rest is linked.
        """
        text = _EMOJI.get(text.strip(), text)
        if not any(map(str.isalnum, text)):
            return Later(lambda: Reading((Act.FILLER,)))
        words = Words.of(text)
        titles = self.titles.find_in(words, lenient=True)
        expected = [Hidden(one.start, one.end, Form.TITLE) for one in titles if one.sure]
        early = self._tagger.begin(text, expected) if len(words.plain) <= _SHORT else None
        things = list(with_namesakes_settled(text, self._linker.things_among(words, titles), self._catalog))
        names = _names_among(things)
        tagging = early if early and names == expected else self._tagger.begin(text, names)
        return Later(lambda: self._reading(text, things, names, tagging()))

    def _reading(self, text: str, things: list[Thing], names: list[Hidden], tags: Tags) -> Reading:
        clauses = clauses_of(text, tags)
        if not names and len(clauses) == 1 and clauses[0].act is Act.REQUEST and self._trade.is_another(text):
            return Reading((Act.OFF_TOPIC,))
        found = marked_in(text, tags, things, clauses)
        marked = [_if_all_seen(text, self._linked(text, one)) for one in found if not self._is_empty(text, one)]
        age = min(self._ages(text, marked), default=None)
        reading = Message(text, clauses, marked, self._catalog, self._trade.nouns).reading(age)
        addressed = is_addressed(text, clauses, reading, self._trade)
        return changed(reading, addressed=addressed, may_follow_up=may_follow_up(clauses, reading))

    def _linked(self, text: str, marked: Marked) -> Marked:
        """Words that the linker passed over get a second look, now that the tagger has said what they are."""
        is_settled = marked.thing and not (marked.thing.kind is ThingKind.AMOUNT and marked.form is Form.TITLE)
        if is_settled or marked.form is Form.PLOT or marked.mark not in (*_ITEM_MARKS, Mark.ALLOW):
            return marked
        linker, words = self._linker, text[marked.start : marked.end]
        thing: Thing | None
        if marked.thing:  # "what is 1917 about"
            thing = linker.resolve_title(words) or marked.thing
        elif person := _as_pronoun(text, marked):
            thing = person
        elif marked.form is Form.TITLE:
            thing = linker.resolve_title(words) or linker.resolve_person(words)
            if not thing and words.isalpha() and linker.says_nothing(words):  # a stray "the"
                return changed(marked, mark=Mark.NONE, form=Form.PLAIN)
            if not thing and words.islower() and _CAPITALISES.search(text):  # this writer would have capitalised it
                return self._linked(text, changed(marked, form=Form.PLAIN))
        elif marked.form is Form.PERSON:
            thing = linker.resolve_person(words) or linker.resolve_title(words)
        else:
            thing = linker.resolve_topic(words) or self._as_topic(words, marked) or self._as_surname(words)
            if not thing and marked.mark is not Mark.ALWAYS and self._is_written_as_a_name(text, marked):
                return self._linked(text, changed(marked, form=Form.TITLE))
        return changed(marked, thing=thing and changed(thing, start=marked.start, end=marked.end))

    def _as_surname(self, words: str) -> Thing | None:
        """One long word that the catalogue says of no item may be a slip for a name."""
        is_strange = words.isalpha() and len(words) > 6 and not self._topics.strength((words.lower(),)).any()
        return self._linker.resolve_person(words) if is_strange else None

    def _is_written_as_a_name(self, text: str, marked: Marked) -> bool:
        words = text[marked.start : marked.end].lower()
        return stands_out(text, marked.start, marked.end) and not self._topics.strength((words,)).any()

    def _is_empty(self, text: str, marked: Marked) -> bool:
        """Such as the "made in" that the tagger marks together with a year."""
        is_words = not marked.thing and marked.mark in _ITEM_MARKS and marked.form is not Form.TITLE
        words = text[marked.start : marked.end]
        return is_words and self._linker.says_nothing(words) and not _as_pronoun(text, marked)

    def _as_topic(self, words: str, marked: Marked) -> Thing | None:
        """Wanted words are left to the ranker, but any other can only be held against what the catalogue says."""
        topic = Condition(types.TOPIC, words.lower(), (words.lower(),))
        if marked.mark in FOR or not self._topics.strength(topic.values).any():
            return None
        return Thing(ThingKind.VALUE, marked.start, marked.end, only(topic), soft=True)

    def _ages(self, text: str, marked: list[Marked]) -> Iterator[int]:
        """A child who is said to have gone does not count, though the message names them."""
        gone = max((one.end for one in marked if one.mark is Mark.GROWNUP), default=None)
        if gone is not None:
            yield types.GROWN_UP
        children = [text[one.start : one.end] for one in marked if one.mark is Mark.CHILD and one.start >= (gone or 0)]
        ages = map(self._linker.age, by_child(children))
        yield from (min(age, types.GROWN_UP) for age in ages if age is not None)


def _if_all_seen(text: str, marked: Marked) -> Marked:
    """Whoever has seen all of a studio's or a person's items wants none of them."""
    is_a_group = marked.thing and marked.thing.kind in (ThingKind.VALUE, ThingKind.PERSON) and marked.thing.options
    return changed(marked, mark=Mark.REFUSE) if is_a_group and has_seen_all(text, marked) else marked


def _as_pronoun(text: str, marked: Marked) -> Thing | None:
    words, before = text[marked.start : marked.end], text[: marked.start][-20:]
    return pronoun(words, before) if marked.mark in (*FOR, *AGAINST, Mark.DROP) else None


def _names_among(things: list[Thing]) -> list[Hidden]:
    return [Hidden(one.start, one.end, FORM_OF_NAME[one.kind]) for one in things if _is_hidden(one)]


def _is_hidden(thing: Thing) -> bool:
    """The tagger sees the words of a name that is only guessed, so that it can disagree."""
    is_named = thing.row is not None or any(one.values for option in thing.options for one in option)
    return thing.kind in FORM_OF_NAME and is_named and not thing.guessed
