"""A tagged message, and how its parts add up to a `Reading`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from catrec_component.catalog.item_table import Catalog
from catrec_component.read import english
from catrec_component.read.grouping import wishes_of
from catrec_component.read.names import UNKNOWN_KINDS
from catrec_component.read.reading import Entity, Opinion, Reading, Reference, Unknown
from catrec_component.read.scope import NEGATIVE, Scoped
from catrec_component.read.tokens import Token
from catrec_component.read.wishes import Stance

LONGEST_ECHO = 60  # characters of a name that a reply may repeat
_VERDICTS: dict[str, Opinion] = {
    "seen": "seen", "like": "liked", "dislike": "disliked", "similar": "similar", "accept": "named",
}  # fmt: skip
_ASIDES = ("off_topic", "chat", "help", "insult", "greet", "how_are_you", "goodbye", "thanks", "profile", "unseen")
_LINKS = ("fresh", "add", "swap", "new", "narrow", "vary", "request")
# What a stance becomes when a later clause asks for one: "horror is fine now, give me one".
_WHEN_ASKED_FOR: dict[Stance, Stance] = {"remark": "like", "allow": "want"}
_LETTING_GO = frozenset(
    (
        "any",
        "whatever",
        "forget",
        "drop",
        "remove",
        "ignore",
        "matter",
        "care",
        "mind",
        "clear",
        "regardless",
        "lift",
        "scrap",
    )
)


class Clause(NamedTuple):
    span: range  # of the tokens
    act: str
    further: tuple[str, ...] = ()  # the other questions in "cast and director?"

    @property
    def is_question(self) -> bool:
        return self.act.startswith("ask_") or self.act == "why"


@dataclass(frozen=True)
class Message:
    text: str
    tokens: list[Token]
    clauses: list[Clause]
    things: list[Scoped]
    opinions: Mapping[int, Opinion]  # on each title, by its index among the tokens

    def reading(self, catalog: Catalog) -> Reading:
        stated = [thing for thing in self.things if self._is_stated(thing)]
        wishes = wishes_of(self.text, self.tokens, [t for t in stated if self.words[t.at] != "UNSUPPORTED"])
        said = {wish.stance for wish in wishes}
        if len(said) == 1 and said <= _WHEN_ASKED_FOR.keys() and any(map(self._asks_for_one, self.clauses[1:])):
            wishes = tuple(replace(wish, stance=_WHEN_ASKED_FOR[wish.stance]) for wish in wishes)
        references = tuple(dict.fromkeys(self._references()))
        dropped = tuple(self._dropped())
        named = any(one.row is not None and one.opinion in ("similar", "liked", "named", "seen") for one in references)
        wished = any(wish.stance not in (*NEGATIVE, "more") for wish in wishes)
        plain = english.all_words() if wishes or named or dropped else english.word_set("bland")
        own_words = any(self._has_own_words(one, plain) for one in self.clauses if one.act in ("request", "remark"))
        evidence, spans = self._evidence() if named or wished or own_words else ("", ())
        counts = [int(token.number) for token in self.tokens if token.word == "COUNT" and token.number >= 1]
        asked = [self.tokens[t.at] for t in self.things if self._clause_of[t.at].is_question]
        return Reading(
            acts=tuple(self._acts()),
            wishes=wishes,
            link=self._link(),
            dropped=dropped,
            references=references,
            count=counts[-1] if counts else self._single(),
            asked=tuple(
                option[0]
                for token in asked
                if token.word not in ("UNSUPPORTED", "MOOD")
                for option in token.options[:1]
            ),
            unsupported=tuple(dict.fromkeys(self._unsupported())),
            unknown=tuple(self._unknown()),
            evidence=evidence,
            title_spans=spans,
            own_words=own_words,
            addressed=self._is_addressed(stated),
            entities=tuple(self._entities(catalog)),
        )

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def _clause_of(self) -> dict[int, Clause]:
        return {at: clause for clause in self.clauses for at in clause.span}

    @cached_property
    def _stances(self) -> dict[int, str]:
        return {thing.at: thing.stance for thing in self.things}

    def _words_of(self, clause: Clause) -> list[str]:
        return self.words[clause.span.start : clause.span.stop]

    def _is_stated(self, thing: Scoped) -> bool:
        """Whether a thing is said of what the user wants, and not in a question or on another subject."""
        clause = self._clause_of[thing.at]
        if clause.act in ("like", "seen", "accept") and thing.stance == "want":
            return False
        return not clause.is_question and clause.act not in _ASIDES

    def _asks_for_one(self, clause: Clause) -> bool:
        """As the second clause of "I saw a good western, got another?" does."""
        asks = clause.act in ("request", "another", "similar")
        words = self._words_of(clause)
        return asks and (words[-1] == "COUNT" or not {"another", "similar", "one"}.isdisjoint(words))

    def _has_own_words(self, clause: Clause, plain: frozenset[str]) -> bool:
        """Whether the clause describes something in words that nothing was made of, outside any refusal."""
        free = [self.tokens[at] for at in clause.span if self.words[at].islower() and self.words[at] not in plain]
        return any(not any(start <= token.start < end for start, end in self._unwanted) for token in free)

    def _acts(self) -> Iterator[str]:
        for clause in self.clauses:
            words = self._words_of(clause)
            if clause.act == "which" and "TITLE" in words and len(self.clauses) > 1:
                continue  # one title of a list
            praises = any(self.opinions.get(at) == "liked" for at in clause.span)
            yield "remark" if clause.act == "accept" and praises and not {"will", "sounds"} & set(words) else clause.act
            yield from clause.further

    def _link(self) -> str:
        found = set()
        has_asked = False
        for clause in self.clauses:
            if clause.act in ("request", "remark", "another", "similar", "which"):
                words = ["START", *self._words_of(clause), "END"]
                while words[1] in ("ok", "okay", "actually", "oh", "hmm", "yes", "yeah", "no") and len(words) > 3:
                    del words[1]
                if has_asked and words[1] == "but":  # it narrows this message's request, not the one before
                    del words[1]
                has_asked = has_asked or clause.act == "request"
                links = english.phrases("links")
                found |= {match[1] for at in range(len(words)) if (match := links.at(words, at))}
        return next((link for link in _LINKS if link in found), "")

    def _dropped(self) -> Iterator[str]:
        """The kinds of wish that are let go: "any year is fine"."""
        for clause in self.clauses:
            words = self._words_of(clause)
            if clause.act in ("request", "undo", "reset", "yes") and not _LETTING_GO.isdisjoint(words):
                for start, end, kind in english.phrases("kinds").scan(words):
                    before, after = set(words[max(start - 3, 0) : start]), words[end : end + 3]
                    if (before & _LETTING_GO or "matter" in after) and after[:1] not in (["of"], ["PERSON"], ["by"]):
                        yield kind

    def _single(self) -> int | None:
        """One item is meant by "another" and "a comedy", but not by "more" or "from the 90s"."""
        for at, word in enumerate(self.words):
            if word in ("another", "next") or (
                word in ("a", "an")
                and self._clause_of[at].act == "request"
                and self.words[at + 1 : at + 2] not in (["bit"], ["little"], ["lot"])
            ):
                return 1
        return None

    def _references(self) -> Iterator[Reference]:
        for clause in self.clauses:
            opinion = "asked" if clause.is_question else _VERDICTS.get(clause.act)
            titles = [at for at in clause.span if self.words[at] == "TITLE"]
            places = [at for at in clause.span if self.words[at] == "NTH"]
            if clause.act in ("off_topic", "insult", "greet", "goodbye", "how_are_you"):
                titles = [at for at in titles if self.opinions[at] != "named" or len(clause.span) < 3]
                places = []
            for at in titles:
                yield Reference(self._opinion(at, clause), row=int(self.tokens[at].number))
            for at in places:
                similar = self._is_model(at) and not clause.is_question
                yield Reference("similar" if similar else opinion or "asked", place=int(self.tokens[at].number))
            if opinion and not titles and not places and "UNKNOWN" not in self._words_of(clause):
                if not (self.opinions or "NTH" in self.words) or clause.span.start < min(self.opinions, default=0):
                    yield Reference(opinion)
                elif opinion != "asked" and not self.opinions:  # "seen the first one, loved it"
                    earlier = [token for token in self.tokens[: clause.span.start] if token.word == "NTH"]
                    yield Reference(opinion, place=int(earlier[-1].number) if earlier else None)

    def _opinion(self, at: int, clause: Clause) -> Opinion:
        opinion, stance = self.opinions[at], self._stances[at]
        if clause.is_question:
            return "asked"
        if stance == "drop":
            return "forgotten"
        if opinion == "named" and stance == "refuse" and clause.act != "unseen" and self.words[at - 1] != "than":
            return "disliked"
        return "similar" if opinion != "disliked" and self._is_model(at) else opinion

    def _is_model(self, at: int) -> bool:
        """Whether the item at `at` is what the next one should be like."""
        before = self.words[max(at - 3, 0) : at]
        if before[-1:] == ["like"]:
            return not {"i", "we", "not", "would", "really", "also", "you"} & set(before)
        return "similar" in before or before[-2:] in (["lines", "of"], ["vein", "of"], ["style", "of"])

    def _unsupported(self) -> Iterator[str]:
        for thing in self.things:
            aside = self._clause_of[thing.at].act in _ASIDES or thing.stance in ("allow", "drop", "remark")
            if self.words[thing.at] == "UNSUPPORTED" and not aside:
                token = self.tokens[thing.at]
                name, typed = token.options[0][0].name, " ".join(self.text[token.start : token.end].split())
                yield f"{name} ({typed})" if typed.isalpha() and typed.lower()[:6] not in name else name

    def _unknown(self) -> Iterator[Unknown]:
        for at, token in enumerate(self.tokens):
            if token.word == "UNKNOWN" and self._clause_of[at].act not in _ASIDES:
                yield Unknown(UNKNOWN_KINDS[int(token.number)], self.text[token.start : token.end][:LONGEST_ECHO])

    @cached_property
    def _unwanted(self) -> list[tuple[int, int]]:
        """The stretches of text that must not pull the model toward what they name."""
        spans = [(thing.start, thing.end) for thing in self.things if thing.stance in NEGATIVE]
        spans += [(self.tokens[t.at].start, t.end) for t in self.things if self.words[t.at] == "UNSUPPORTED"]
        spans += [
            one[1:3] for one in self.tokens if one.word == "UNKNOWN" and UNKNOWN_KINDS[int(one.number)] == "person"
        ]
        for clause in self.clauses:
            words = self._words_of(clause)
            disliked = [at for at in clause.span if self.opinions.get(at) == "disliked"]
            start, end = self.tokens[clause.span[0]].start, self.tokens[clause.span[-1]].end
            if clause.is_question or clause.act in ("dislike", "undo", "reset", "profile", "insult", "off_topic"):
                spans.append((start, end))
            elif disliked:
                wanted = any(self._stances.get(at) in ("want", "like") and at not in disliked for at in clause.span)
                spans += [self.tokens[at][1:3] for at in disliked] if wanted else [(start, end)]
            elif not any(at in self._stances for at in clause.span):  # "nothing too fiddly"
                cues = [at for at, _, cue in english.phrases("cues").scan(words) if cue in ("negate", "refuse", "less")]
                spans += [(self.tokens[clause.span[at]].start, end) for at in cues[:1]]
        return spans

    def _evidence(self) -> tuple[str, tuple[tuple[int, int], ...]]:
        """The text with blanks for what is unwanted, and where the remaining titles stand in it."""
        text = self.text
        for start, end in self._unwanted:
            text = text[:start] + " " * (end - start) + text[end:]
        titles = (self.tokens[at] for at in self.opinions)
        return text, tuple((title.start, title.end) for title in titles if text[title.start : title.end].strip())

    def _is_addressed(self, stated: list[Scoped]) -> bool:
        if any(
            self.words[thing.at] in ("CATEGORY", "PERSON", "TITLE") and thing.stance != "remark" for thing in stated
        ):
            return True
        acts = {clause.act for clause in self.clauses}
        if acts & {"request", "another"} and not {"ITEM", "ITEMS", "WATCH", "recommend", "suggest"}.isdisjoint(
            self.words
        ):
            return True
        return any(self._clause_of[at].is_question for at in self.opinions) or (
            "request" in acts and "something" in self.words and bool(stated)
        )

    def _entities(self, catalog: Catalog) -> Iterator[Entity]:
        for thing in self.things:
            token = self.tokens[thing.at]
            if token.word == "TITLE":
                refused = self.opinions[thing.at] == "disliked"
                yield Entity("title", catalog[int(token.number)].label, token.start, token.end, refused)
            elif token.word != "MOOD":
                for condition in token.options[0] if token.options else ():
                    refused = thing.stance in ("refuse", "less")
                    yield Entity(condition.kind, condition.name, token.start, token.end, refused)
