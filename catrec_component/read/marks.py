"""From the tagger's probabilities to decisions: the clauses of a message, and what is made of each stretch of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from catrec_component.read.tagger import ACTS, FORMS, MARKS, Form, Mark, Tags
from catrec_component.read.things import Thing, ThingKind
from catrec_component.types import Act, Floats

FOR = (Mark.WANT, Mark.LIKE, Mark.MORE, Mark.ALWAYS, Mark.THEIRS)
AGAINST = (Mark.REFUSE, Mark.LESS)
ASKING_FOR_ONE = (Act.REQUEST, Act.RECALL, Act.CHOOSE)
_DOUBT = 0.25  # from this probability of the opposite stance on, the bot asks
_DOUBT_OF_A_NAME = 0.12  # verdicts on titles and people are the most roundabout, and a doubted title is only left out
_SURE = 0.75  # what the tagger must give to a name or a stance that rests on a guess
_NEW_CLAUSE, _NEW_CLAUSE_AT_A_MARK = 4.0, 1.0  # what it costs to change the act, in log probability
_POSSIBLE = 0.05  # an act that no word gives this probability is no clause's
_IN_PASSING = 0.15
_IN_CAPITALS = 0.25  # what is left of the chance that a known name is plain words, where it is written as a name
_SAYING = 4  # words
_ASKING = (Act.REQUEST, Act.WISH, Act.REFINE, Act.SWAP)
_NONE = MARKS.index(Mark.NONE)
_SIDES = [FOR if mark in FOR else AGAINST if mark in AGAINST else mark for mark in MARKS]
_ASKING_PLACES, _OFF_TOPIC = [ACTS.index(act) for act in ASKING_FOR_ONE], ACTS.index(Act.OFF_TOPIC)
# Far more of the tagger's patterns are off the topic than of what people say to a recommender.
_USUALNESS = np.array([0.3 if act is Act.OFF_TOPIC else 1 for act in ACTS], np.float32)
FORM_OF_NAME = {ThingKind.TITLE: Form.TITLE, ThingKind.PERSON: Form.PERSON}


class Verdict(NamedTuple):
    mark: Mark
    confidence: float
    doubtful: bool  # it is about as likely to be wanted as to be refused


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    act: Act
    asking: float  # the probability that it asks for an item, by any of ASKING_FOR_ONE
    off_topic: float  # the probability of that act


@dataclass(frozen=True)
class Marked:
    """A thing, or some other words that play a part, with the tagger's verdict."""

    start: int
    end: int
    mark: Mark
    clause: Clause
    thing: Thing | None = None
    form: Form = Form.PLAIN
    doubtful: bool = False


def verdict_on(chances: Floats, doubt: float = _DOUBT) -> Verdict:
    """The stances of one side pool their chances, so that "want or like" beats a likelier "mentioned"."""
    own = dict(zip(MARKS, chances.tolist(), strict=True))
    favour, against = sum(map(own.__getitem__, FOR)), sum(map(own.__getitem__, AGAINST))
    pooled = own | dict.fromkeys(FOR, favour) | dict.fromkeys(AGAINST, against)
    best = max(MARKS, key=lambda mark: (pooled[mark], own[mark]))
    return Verdict(best, pooled[best], doubtful=min(favour, against) >= doubt and best in FOR + AGAINST)


def clauses_of(text: str, tags: Tags) -> list[Clause]:
    """The likeliest run of acts, where a change of act is cheaper after a punctuation mark."""
    if not tags.spans:
        return []
    acts = tags.acts * _USUALNESS
    path = acts.argmax(1).tolist()
    if len(set(path)) > 1:
        possible = np.flatnonzero(acts.max(0) >= min(_POSSIBLE, acts.max(1).min()))
        costs = [_NEW_CLAUSE if text[start].isalnum() else _NEW_CLAUSE_AT_A_MARK for start, _ in tags.spans]
        path = possible[_likeliest_path(np.log(acts[:, possible] + 1e-6).tolist(), costs)].tolist()
    edges = [0, *(at for at in range(1, len(path)) if path[at] != path[at - 1]), len(path)]
    return [_clause(tags, first, last, path[first]) for first, last in pairwise(edges)]


def _clause(tags: Tags, first: int, last: int, act: int) -> Clause:
    chances = (np.add.reduce(tags.acts[first:last]) / (last - first)).tolist()
    asking = sum([chances[place] for place in _ASKING_PLACES])
    return Clause(tags.spans[first][0], tags.spans[last - 1][1], ACTS[act], asking, chances[_OFF_TOPIC])


def _likeliest_path(logs: list[list[float]], costs: list[float]) -> list[int]:
    """Viterbi's algorithm. `logs` are words by acts, and `costs` what a change of act costs after each word."""
    best, steps = logs[0], []
    for cost, chances in zip(costs, logs[1:], strict=False):
        most = max(best)
        changed = most - cost
        steps.append((best.index(most), best, changed))
        best = [
            (changed if changed > before else before) + chance for before, chance in zip(best, chances, strict=True)
        ]
    path = [best.index(max(best))]
    for leader, before, changed in reversed(steps):
        path.append(path[-1] if before[path[-1]] >= changed else leader)
    return path[::-1]


def marked_in(text: str, tags: Tags, things: Sequence[Thing], clauses: Sequence[Clause]) -> list[Marked]:
    """The things, and between them the runs of words that the tagger marks, from left to right."""
    starts = [start for start, _ in tags.spans]
    lengths = np.array([end - start for start, end in tags.spans], np.float32)
    clause_starts = [clause.start for clause in clauses]
    free = [True] * len(starts)
    found = []

    def judged(first: int, last: int, thing: Thing | None) -> tuple[Marked, float]:
        start, end = (thing.start, thing.end) if thing else (tags.spans[first][0], tags.spans[last - 1][1])
        clause = clauses[bisect_right(clause_starts, starts[last - 1]) - 1]
        chances = np.add.reduce(tags.marks[first:last]) / (last - first)
        if thing and thing.options and not thing.guessed and not thing.soft and clause.act in _ASKING:
            chances = _as_meant(chances)
        verdict = verdict_on(chances, _DOUBT_OF_A_NAME if thing and thing.kind in FORM_OF_NAME else _DOUBT)
        forms = lengths[first:last] @ tags.forms[first:last]  # a long word says more than the "3" after it
        if thing and thing.kind in FORM_OF_NAME and stands_out(text, start, end):
            forms[FORMS.index(Form.PLAIN)] *= _IN_CAPITALS
        form = FORMS[int(forms.argmax())]
        doubtful = verdict.doubtful and not (thing and thing.settled)
        return Marked(start, end, verdict.mark, clause, thing, form, doubtful), verdict.confidence

    for thing in things:
        first, last = bisect_left(starts, thing.start), bisect_left(starts, thing.end)
        if first < last and _stands(thing, last - first, *(judgement := judged(first, last, thing))):
            free[first:last] = [False] * (last - first)
            found.append(judgement[0])
    runs = (judged(first, last, None) for first, last in _runs(text, tags, free))
    found += [one for one, confidence in runs if confidence >= _SURE or one.mark not in AGAINST]
    return sorted(found, key=lambda one: one.start)


def stands_out(text: str, start: int, end: int) -> bool:
    """Whether the words have capitals in the middle of a sentence. The tagger sees no capitals."""
    return text[start:end].istitle() and text[:start].rstrip()[-1:].islower()


def _as_meant(chances: Floats) -> Floats:
    """The tagger does not know which words the catalogue has. In a request, those are seldom said in passing."""
    weighed = chances.copy()
    weighed[_NONE] *= _IN_PASSING
    return weighed / weighed.sum()


def _stands(thing: Thing, words: int, marked: Marked, confidence: float) -> bool:
    """Words that tell a story, name a child or are part of an unknown title are no things of their own."""
    is_a_saying = words >= _SAYING and thing.kind is ThingKind.VALUE  # "on the edge of my seat" is no part of a plot
    if (marked.form is Form.PLOT and not is_a_saying) or marked.mark in (Mark.CHILD, Mark.GROWNUP, Mark.WHO):
        return False
    if thing.kind is ThingKind.FACT:  # elsewhere a fact's name is an ordinary word: "a clever ending"
        return marked.mark in (Mark.ASK, Mark.DROP, Mark.ALLOW)
    if thing.kind is ThingKind.NUMBER:
        return marked.mark not in FOR + AGAINST or marked.clause.act not in (Act.REQUEST, Act.TASTE, Act.RECALL)
    if thing.kind in FORM_OF_NAME:
        is_a_name = marked.form is FORM_OF_NAME[thing.kind] or (words > 1 and thing.kind is ThingKind.PERSON)
        return not thing.guessed or (is_a_name and marked.mark is not Mark.NONE)
    return not thing.guessed or (confidence >= _SURE and marked.form is Form.PLAIN)


def _runs(text: str, tags: Tags, free: list[bool]) -> Iterator[tuple[int, int]]:
    """The runs of free words that have one mark, without punctuation or "and" at their ends."""
    unmarked, marks = tags.marks[:, _NONE].tolist(), tags.marks[:, 1:].argmax(1).tolist()
    sides = [
        is_free and none < 0.5 and _SIDES[mark + 1] for is_free, none, mark in zip(free, unmarked, marks, strict=True)
    ]
    for side, run in groupby(range(len(sides)), key=sides.__getitem__):
        if side and (words := [at for at in run if _has_meaning(text[slice(*tags.spans[at])])]):
            yield words[0], words[-1] + 1


def _has_meaning(word: str) -> bool:
    return word[0].isalnum() and word.lower() not in ("and", "or", "but")
