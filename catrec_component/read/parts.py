"""A tagged message, and how its parts add up to a `Reading`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.read.grouping import Said, said_of, wishes_of
from catrec_component.read.marks import AGAINST, ASKING_FOR_ONE, FOR, Clause, Marked
from catrec_component.read.references import references_in
from catrec_component.read.tagger import Form, Mark
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Act, Entity, Reading, Stance, Unknown, Wish

LONGEST_ECHO = 60  # characters of a name that a reply may repeat
_FACT_ASKED = {
    Act.ASK_ABOUT: "about", Act.ASK_LINK: "link", Act.ASK_SUITABLE: "suitable", Act.ASK_PEOPLE: types.PEOPLE,
    Act.ASK_CREATORS: types.CREATORS, Act.ASK_YEAR: types.YEAR, Act.ASK_LENGTH: types.MINUTES,
    Act.ASK_RATING: types.RATING, Act.ASK_CATEGORIES: types.CATEGORIES,
}  # fmt: skip
_ON_TASTE = (*ASKING_FOR_ONE, Act.WISH, Act.REFINE, Act.SWAP, Act.TASTE, Act.FRESH)
_STATED = (*FOR, *AGAINST, Mark.ALLOW, Mark.DROP)
_ENTITY_KINDS = {types.CATEGORIES: "category", types.CREATORS: "person", types.PEOPLE: "person"}
_ONE_ITEM = re.compile(r"\b(?:another|next)\b|\ban? (?!bit|little|lot|few|list)", re.IGNORECASE)


@dataclass(frozen=True)
class Message:
    text: str
    clauses: list[Clause]
    marked: list[Marked]
    catalog: Catalog
    nouns: frozenset[str]  # the words for an item

    def reading(self, age: int | None) -> Reading:
        references, series = references_in(self.text, self.clauses, self.marked, self.catalog, self._companion)
        said = [*self._said(doubtful=False), *(part for one in series for part in said_of(self.text, *one))]
        wishes = wishes_of(self.text, sorted(said, key=lambda one: one.start), self.nouns)
        named = any(one.row is not None and one.stance not in (Stance.REFUSE, Stance.ASK) for one in references)
        wished = any(wish.stance in (Stance.WANT, Stance.LIKE) and not wish.lasting for wish in wishes)
        description = self._description()
        text = self._without_the_unwanted() if named or wished or description else ""
        titles = [(one.start, one.end) for one, _ in self._things(ThingKind.TITLE)]
        return Reading(
            acts=tuple(clause.act for clause in self.clauses),
            wishes=wishes,
            references=references,
            doubts=tuple(dict.fromkeys(self._doubts())),
            dropped=tuple(t.fact for one, t in self._things(ThingKind.FACT) if one.mark in (Mark.DROP, Mark.ALLOW)),
            count=self._count(),
            age=age,
            asked_facts=tuple(dict.fromkeys(self._asked_facts())),
            asked=tuple(one.thing.options[0][0] for one in self._with_options if one.mark is Mark.ASK and one.thing),
            unknown=tuple(dict.fromkeys(self._unknown())),
            text=text,
            title_spans=tuple(span for span in titles if text[slice(*span)].strip()),
            description=description,
            entities=tuple(self._entities()),
        )

    def _things(self, kind: ThingKind) -> Iterator[tuple[Marked, Thing]]:
        return ((one, one.thing) for one in self.marked if one.thing and one.thing.kind is kind)

    def _words(self, part: Marked | Clause) -> str:
        return " ".join(self.text[part.start : part.end].split())

    @cached_property
    def _with_options(self) -> list[Marked]:
        return [one for one in self.marked if one.thing and one.thing.options and one.thing.kind is not ThingKind.TITLE]

    def _companion(self, marked: Marked) -> str:
        """Whose liking this is: the companion who was named last before it, or else first after it."""
        named = [one for one in self.marked if one.mark is Mark.WHO]
        is_its_subject = any(len(self.text[one.end : marked.start].split()) == 1 for one in named)  # "my wife loves"
        if marked.mark is not Mark.THEIRS and not (marked.mark is Mark.LIKE and is_its_subject):
            return ""
        nearest = [one for one in named if one.start < marked.start][-1:] or named[:1]
        return self._words(nearest[0])[:LONGEST_ECHO] if nearest else "they"

    def _doubts(self) -> Iterator[Wish]:
        against = {one.start for one in self.marked if one.mark in AGAINST}
        for one in self._said(doubtful=True):
            yield replace(one.wish, stance=Stance.REFUSE if one.start in against else Stance.WANT)

    def _said(self, doubtful: bool) -> Iterator[Said]:
        """What is remembered of a half-forgotten item may be wrong, so it never filters."""
        for one in self._with_options:
            if one.thing and one.mark in _STATED and one.doubtful == doubtful and one.clause.act is not Act.OFF_TOPIC:
                as_meant = replace(one, mark=Mark.WANT) if doubtful else one
                for said in said_of(self.text, as_meant, one.thing, self._companion(one)):
                    if not self._recalls:
                        yield said
                    elif not doubtful and one.mark in FOR:
                        yield replace(said, wish=replace(said.wish, soft=True))

    @cached_property
    def _recalls(self) -> bool:
        """Most of the message describes an item that the user is trying to name."""
        recalled = sum(clause.end - clause.start for clause in self.clauses if clause.act is Act.RECALL)
        return 3 * recalled > len(self.text)

    def _count(self) -> int | None:
        """One item is meant by "another" and "a comedy", but not by "more" or "from the 90s"."""
        counts = [
            int(t.number) for one, t in self._things(ThingKind.NUMBER) if one.mark is Mark.COUNT and t.number >= 1
        ]
        asking = (clause for clause in self.clauses if clause.act in (Act.REQUEST, Act.SWAP, Act.ANOTHER, Act.WISH))
        return counts[-1] if counts else 1 if any(_ONE_ITEM.search(self._words(one)) for one in asking) else None

    def _asked_facts(self) -> Iterator[str]:
        yield from (thing.fact for one, thing in self._things(ThingKind.FACT) if one.mark is Mark.ASK)
        yield from (_FACT_ASKED[clause.act] for clause in self.clauses if clause.act in _FACT_ASKED)

    def _unknown(self) -> Iterator[Unknown]:
        """What was asked for, refused or asked about, and means nothing in this catalogue."""
        for one in () if self._recalls else self.marked:
            typed, act = self._words(one)[:LONGEST_ECHO], one.clause.act
            if one.thing and one.thing.kind is ThingKind.UNSUPPORTED:
                if act not in (Act.OFF_TOPIC, Act.STORY, Act.TASTE) and one.mark not in (Mark.ALLOW, Mark.DROP):
                    yield Unknown("fact", one.thing.fact)  # to say so needlessly does less harm than to keep quiet
            elif act is Act.OFF_TOPIC or one.mark not in (*FOR, *AGAINST, Mark.ASK, Mark.SEEN):
                continue
            elif not one.thing and one.form in (Form.TITLE, Form.PERSON):
                yield Unknown("title" if one.form is Form.TITLE else "person", typed)
            elif not one.thing and one.mark in (*AGAINST, Mark.ASK, Mark.ALWAYS):
                yield Unknown("topic", typed)

    def _description(self) -> str:
        if self._recalls:
            return " ".join(self._blanked([one for one in self.marked if _is_a(one, ThingKind.TITLE)]).split())
        wanted = (one for one in self.marked if one.mark in FOR and not one.doubtful)
        return ", ".join(self._words(one) for one in wanted if _describes(one) and one.clause.act is not Act.OFF_TOPIC)

    def _without_the_unwanted(self) -> str:
        """The text with blanks for whatever must not pull the model toward what it names."""
        blanks: list[Marked | Clause] = []
        for clause in () if self._recalls else self.clauses:
            inside = [one for one in self.marked if one.clause is clause]
            unwanted = [one for one in inside if _is_unwanted(one)]
            wanted = [one for one in inside if one.mark in (*FOR, Mark.SEEN, Mark.CHILD) and one not in unwanted]
            if not wanted and (unwanted or clause.act not in _ON_TASTE):
                blanks.append(clause)
            for one in unwanted:  # with the words that refuse it, back to the last thing that is wanted
                start = max((other.end for other in wanted if other.end <= one.start), default=clause.start)
                blanks.append(replace(one, start=start))
        return self._blanked(blanks)

    def _blanked(self, parts: list[Marked] | list[Marked | Clause]) -> str:
        text = self.text
        for part in parts:
            text = text[: part.start] + " " * (part.end - part.start) + text[part.end :]
        return text

    def _entities(self) -> Iterator[Entity]:
        for one in self.marked:
            refused = one.mark in AGAINST
            if one.thing and one.thing.row is not None:
                yield Entity("title", self.catalog.label(one.thing.row), one.start, one.end, refused)
            elif one.thing and one.thing.options and not one.thing.soft:
                for condition in one.thing.options[0]:
                    kind = _ENTITY_KINDS.get(condition.fact, condition.fact)
                    yield Entity(kind, condition.label, one.start, one.end, refused)


def _is_a(marked: Marked, *kinds: ThingKind) -> bool:
    return marked.thing is not None and marked.thing.kind in kinds


def _describes(marked: Marked) -> bool:
    """Whether these are words to look for in what is written about the items."""
    if not marked.thing:
        return marked.form in (Form.PLAIN, Form.PLOT)
    is_subject = _is_a(marked, ThingKind.VALUE) and not marked.thing.settled
    return is_subject and (marked.thing.soft or marked.thing.options[0][0].fact == types.TOPIC)


def _is_unwanted(marked: Marked) -> bool:
    unknown_name = not marked.thing and marked.form in (Form.TITLE, Form.PERSON)
    refused = marked.mark in (*AGAINST, Mark.DROP, Mark.ALLOW, Mark.ASK, Mark.GROWNUP)
    return refused or marked.doubtful or unknown_name or _is_a(marked, ThingKind.UNSUPPORTED)
