"""Decides the stance on each thing that a message names: which cue reaches it, from before or from behind."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from catrec_component.read import english
from catrec_component.read.clauses import MARKS
from catrec_component.read.tokens import Token
from catrec_component.read.wishes import Stance

THINGS = frozenset(
    ("CATEGORY", "MOOD", "TOPIC", "PERSON", "YEARS", "LENGTH", "BEST", "UNSUPPORTED", "TITLE", "UNKNOWN")
)
NEGATIVE = ("refuse", "allow", "drop", "less")  # stances that do not ask for the thing
_FAMILY = {"MOOD": "CATEGORY", "TOPIC": "CATEGORY"}
_NOUNS = ("ITEM", "ITEMS", "stuff", "one", "ones", "things")
_NEAR, _FAR = 2, 8  # how many words a cue reaches over


class Scoped(NamedTuple):
    """A thing, by its index among the tokens, with the stance on it and the stretch of text that says so."""

    at: int
    stance: Stance
    start: int
    end: int


@dataclass
class _Cue:
    kind: str = "want"
    start: int | None = None  # in the text; None where nothing was said
    reach: int = _FAR
    last: int | None = None  # the last thing that it has reached
    headed: bool = False  # it describes something that was asked for before it
    inside: bool = False  # it is one of several describing words: "a not too scary thriller"


def family(word: str) -> str:
    return _FAMILY.get(word, word)


def stances(tokens: list[Token]) -> list[Scoped]:
    if not any(token.word in THINGS for token in tokens):
        return []
    filler = english.word_set("filler")
    places = [at for at, token in enumerate(tokens) if token.word not in filler]
    kept = [tokens[at] for at in places]
    found = _with_verdicts(kept, _by_cues(kept))
    return [thing._replace(at=places[thing.at]) for thing in found]


def _by_cues(tokens: list[Token]) -> list[Scoped]:
    words = [token.word for token in tokens]
    cues, openings = english.phrases("cues"), english.phrases("openings")
    found: list[Scoped] = []
    cue, headed, at = _Cue(), False, 0
    while at < len(words):
        word, token = words[at], tokens[at]
        if (not at or words[at - 1] in MARKS or words[at - 1] == "but") and (opening := openings.at(words, at)):
            cue = _Cue(opening[1], token.start)
            if word not in THINGS:
                at = opening[0]
                continue
        if word in THINGS:
            if cue.last is not None and cue.kind in NEGATIVE and not _bridges(words, cue, at):
                cue = _Cue()
            stance = cast(Stance, "refuse" if cue.kind == "negate" else cue.kind)
            found.append(Scoped(at, stance, token.start if cue.start is None else cue.start, token.end))
            cue.kind, cue.last, headed = stance, at, headed or stance == "want"
        elif (match := cues.at(words, at)) and not _continues_list(words, cue, at):
            end, kind = match
            reach = _NEAR if words[end - 1] in english.word_set("near") else _FAR
            inside = word == "non" or (at > 0 and words[at - 1] in ("a", "an", "COUNT", "some") and word != "no")
            kind = "negate" if word == "too" and cue.kind == "negate" else kind  # "nothing too scary" is one refusal
            cue = _next_cue(cue, _Cue(kind, token.start, reach, headed=headed, inside=inside))
            headed = headed or (word in english.word_set("heads") and cue.kind == "want")
            at = end
            continue
        elif word in ("to", "over") and cue.last is not None and "prefer" in words[max(at - 6, 0) : at]:
            cue = _Cue("refuse", token.start, _NEAR)
        elif word in MARKS or word == "but":
            if not (word == "," and cue.last is not None and _list_goes_on(words, at)):
                cue = _Cue()
            headed = headed and word not in ".?"
        else:
            headed = headed or (word in english.word_set("heads") and cue.kind == "want")
            cue.reach -= 1
            if cue.last is None and cue.reach < 0:
                cue = _Cue()
        at += 1
    return found


def _next_cue(current: _Cue, new: _Cue) -> _Cue:
    """A cue that has not reached a thing yet governs the next one: "not" + "want" refuses, "not" + "hate" allows."""
    if current.last is not None or current.start is None:
        return new
    if current.kind == "negate" and new.kind == "refuse":
        return _Cue("allow", current.start)
    if current.kind in ("negate", *NEGATIVE) and new.kind in ("want", "like", "more", "remark", "negate"):
        current.reach = _FAR
        return current
    return current if (current.kind, new.kind) in (("like", "remark"), ("remark", "more")) else new


def _continues_list(words: list[str], cue: _Cue, at: int) -> bool:
    """In "no horror or anything sad", "anything" is no new request."""
    return cue.last is not None and cue.kind in NEGATIVE and words[at - 1] in ("or", "nor") and words[at] == "anything"


def _bridges(words: list[str], cue: _Cue, at: int) -> bool:
    """Whether a refusal that has reached one thing goes on to the thing at `at`."""
    assert cue.last is not None
    gap = set(words[cue.last + 1 : at])
    if not gap <= english.word_set("bridging"):
        return False
    alike = family(words[cue.last]) == family(words[at]) or {words[cue.last], words[at]} == {"CATEGORY", "PERSON"}
    if gap & {"or", "nor"}:
        return True
    if gap & {"and", ","}:
        return alike and not gap & {"a", "an", "with", "from"}
    return not cue.inside and (not cue.headed or (alike and not gap))


def _list_goes_on(words: list[str], comma: int) -> bool:
    """It does in "no horror, war or crime", but not in "no horror, comedy please"."""
    things = 0
    for word in words[comma + 1 : comma + 16]:
        if word in ("or", "nor", "and") and (things or word != "and"):
            return True
        if word in THINGS:
            things += 1
        elif word not in (",", *_NOUNS):
            break
    return things > 1


def _with_verdicts(tokens: list[Token], found: list[Scoped]) -> list[Scoped]:
    """Apply what follows a list of things: "horror and war films are not my thing"."""
    words = [*(token.word for token in tokens), "END"]
    verdicts = english.phrases("verdicts")
    result: list[Scoped] = []
    first = 0  # of the list that the thing ends
    judged_to = 0  # where in the text the last verdict ends
    for thing in found:
        if tokens[thing.at].start < judged_to:  # a word of the verdict itself: "zombies scare me"
            result.append(thing._replace(stance=result[-1].stance))
            continue
        gap = set(words[result[-1].at + 1 : thing.at]) if result else set()
        if not gap <= {"and", "or", *_NOUNS}:
            first = len(result)
        result.append(thing)
        after = thing.at + 1
        while words[after] in (*_NOUNS, "just", "all"):
            after += 1
        if words[after] in (",", "?") and words[after + 1] in ("no", "yuck") and words[after + 2] in ("thanks", "way"):
            after += 1
        rest = ["END" if word in MARKS else word for word in words[after : after + 7]]
        if verdict := verdicts.at(rest, 0):
            judged_to = tokens[min(after + verdict[0], len(tokens)) - 1].end
            result[first:] = [_judged(tokens, one, verdict[1], judged_to) for one in result[first:]]
    return result


def _judged(tokens: list[Token], thing: Scoped, verdict: str, end: int) -> Scoped:
    if verdict == "enough":  # "not scary enough"
        return thing._replace(stance="more") if thing.stance == "refuse" else thing
    if verdict == "out":  # "leave the horror out"
        removes = any(token.word in english.word_set("removing") for token in tokens[max(thing.at - 4, 0) : thing.at])
        return thing._replace(stance="refuse", end=end) if removes else thing
    before = tokens[thing.at - 1].word if thing.at else ""
    said = thing.start != tokens[thing.at].start
    asked_for = thing.stance == "want" and (said or before in ("a", "an"))
    if (said and thing.stance in NEGATIVE) or (asked_for and verdict in ("allow", "like")):
        return thing
    return thing._replace(stance=cast(Stance, verdict), end=end)
