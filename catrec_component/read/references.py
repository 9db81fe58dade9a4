"""Which items a message speaks of: by title, by their place in a list, or as "it"."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from catrec_component import types
from catrec_component.catalog.item_table import Catalog
from catrec_component.read.marks import AGAINST, Clause, Marked
from catrec_component.read.tagger import Form, Mark
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import QUESTIONS, Act, Reference, Stance

_OF_ACT = dict.fromkeys(QUESTIONS, Stance.ASK) | {
    Act.SEEN: Stance.SEEN, Act.PRAISE: Stance.LIKE, Act.REJECT: Stance.REFUSE, Act.SIMILAR: Stance.WANT,
    Act.ACCEPT: Stance.PICK, Act.BACK: Stance.PICK,
}  # fmt: skip
_OF_MARK = {Mark.THEIRS: Stance.LIKE, Mark.MORE: Stance.WANT, Mark.LESS: Stance.REFUSE}
_ASIDES = (Act.OFF_TOPIC, Act.STORY, Act.INSULT, Act.GREET, Act.GOODBYE, Act.HOW_ARE_YOU, Act.THANKS, Act.FILLER)
_AS_A_SERIES = re.compile(r"\W*(?:films?|movies?|flicks?|books?|trilogy|series|saga|franchise|sequels?)\b", re.I)
_AS_A_MODEL = re.compile(r"\b(?:like|similar|vein|style|than|think|lines|reminiscent)\b[^.,]{0,12}$", re.I)
_ONE_OF = re.compile(r"\b(?:one of the|any|best|which|another)\s+$", re.I)
_ALL = re.compile(r"\b(?:every(?: single)?|all(?: of)?(?: the)?|everything (?:by|with|from))\s+$", re.I)
_MOST_PLACES = 10


def references_in(
    text: str, clauses: Sequence[Clause], marked: Sequence[Marked], catalog: Catalog, whose: Callable[[Marked], str]
) -> tuple[tuple[Reference, ...], list[tuple[Marked, Thing]]]:
    """The references, and the titles that stand for a whole series that is wanted or refused."""
    references: list[Reference] = []
    series = []
    last: list[Reference] = []  # what "it" means in the next clause: "I saw Alien. Loved it"
    for clause in clauses:
        inside = [one for one in marked if one.clause is clause]
        own = []
        for one in inside:
            if one.thing and _is_a_series(text, one, one.thing):
                series.append((one, one.thing))
                if clause.act in (Act.TASTE, Act.REJECT) and one.mark is Mark.REFUSE and one.thing.row is not None:
                    own.append(Reference(Stance.REFUSE, one.thing.row))  # "I hated Alien" is also of the film
            else:
                own += [replace(found, whose=whose(one)) for found in _named(one)]
                references += _rest_of_series(text, one, catalog)
        names_another = any(one.form is Form.TITLE or (one.thing and one.thing.row is not None) for one in inside)
        if not own and not names_another and (stance := _OF_ACT.get(clause.act)):
            own = [replace(earlier, stance=stance) for earlier in last] or [Reference(stance)]
        references += own
        last = own or last
    return tuple(dict.fromkeys(references)), series


def has_seen_all(text: str, marked: Marked) -> bool:
    """As in "seen every Pixar film" and "I've watched all of Nolan's"."""
    return marked.mark is Mark.SEEN and bool(_ALL.search(text, max(marked.start - 20, 0), marked.start))


def _named(marked: Marked) -> Iterator[Reference]:
    """Where the tagger gives a title or a place no stance, that of its clause holds."""
    thing, act = marked.thing, marked.clause.act
    if not thing:
        return
    mark = _OF_MARK.get(marked.mark) or next((stance for stance in Stance if stance == marked.mark), Stance.NONE)
    stance = Stance.SEEN if marked.doubtful else _OF_ACT.get(act, mark) if mark is Stance.NONE else mark
    if thing.row is not None and not (stance is Stance.NONE and act in _ASIDES):
        yield Reference(Stance.NONE if stance is Stance.ALLOW else stance, thing.row)
    elif (thing.kind is ThingKind.PLACE and stance is not Stance.NONE) or _is_a_bare_place(marked, thing):
        yield Reference(stance, place=int(thing.number))


def _is_a_bare_place(marked: Marked, thing: Thing) -> bool:
    """As in "I'll take 2"."""
    points = marked.mark not in (Mark.COUNT, Mark.NONE) and marked.clause.act in _OF_ACT
    return points and thing.kind is ThingKind.NUMBER and 1 <= thing.number <= _MOST_PLACES


def _is_a_series(text: str, marked: Marked, thing: Thing) -> bool:
    """It is one in "no James Bond" and "one of the Star Wars films", but a film in "something like Star Wars"."""
    if thing.kind is not ThingKind.TITLE or not thing.options or marked.doubtful:
        return False
    if marked.mark in (*AGAINST, Mark.ALLOW):
        return True
    named_so = _AS_A_SERIES.match(text, marked.end) and not _AS_A_MODEL.search(text, 0, marked.start)
    return marked.mark is Mark.WANT and bool(named_so or _ONE_OF.search(text, 0, marked.start))


def _rest_of_series(text: str, marked: Marked, catalog: Catalog) -> Iterator[Reference]:
    """Whoever has seen or liked "the Alien films" knows them all."""
    thing, column = marked.thing, catalog.facts.get(types.SERIES)
    if not (column and thing and thing.kind is ThingKind.TITLE and thing.options):
        return
    if marked.mark is not Mark.ASK and (_AS_A_SERIES.match(text, marked.end) or has_seen_all(text, marked)):
        rows = np.flatnonzero(column.matching(thing.options[0][0])).tolist()
        yield from (Reference(Stance.SEEN, row) for row in rows if row != thing.row)
