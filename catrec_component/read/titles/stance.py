"""What the speaker makes of each title: the cue before it, the verdict after it, and the list that it stands in."""

from collections.abc import Sequence
from typing import Literal

from catrec_component.read.titles import cues

Stance = Literal["liked", "disliked", "seen", "named"]

_VERDICTS = ("liked", "disliked")
REACH = 120  # characters on either side of a title
_AFTERTHOUGHTS = 4  # clauses


def stances(text: str, spans: Sequence[tuple[int, int]]) -> list[Stance]:
    """The stance on each span. The spans are in order and do not overlap."""
    if not spans:
        return []
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    gaps = [
        cues.DOUBT.sub("dont ", cues.APOSTROPHE.sub("", text[start:end].lower()))
        for start, end in zip(edges[::2], edges[1::2], strict=True)
    ]
    found: list[Stance] = []
    cued: Stance | None = None
    while (first := len(found)) < len(spans):
        last = first + 1
        while last < len(spans) and cues.LIST_GLUE.fullmatch(gaps[last][:REACH]):
            last += 1
        before, after = gaps[first][-REACH:], gaps[last][:REACH]
        cued = _cue_before(before, cued)
        verdict, only_last = _verdict_after(after, leads_on=last < len(spans), settled=cued in _VERDICTS)
        if (verdict == "seen" and cued != "named") or cues.ASKS_WHETHER.search(before):
            verdict = None
        others = cued if not verdict or (only_last and cued in _VERDICTS) else verdict
        found += [others] * (last - first - 1) + [verdict or cued]
    return found


def _cue_before(gap: str, previous: Stance | None) -> Stance:
    """The stance that the nearest clause with a cue gives a list of titles. `previous` is the last list's."""
    *earlier, sentence = cues.SENTENCE_END.split(gap)
    clauses = [_tidy(clause) for clause in reversed(cues.CLAUSE_END.split(sentence))]
    if len(clauses) > 1 and cues.POINTS_AT_TITLE.match(clauses[0]) and cues.REFUSES_KIND.search(clauses[1]):
        return "disliked"  # "I'm not into those films, like X"
    for distance, clause in enumerate(clauses):
        if not distance and cues.BARE_REFUSAL.search(clause):
            # "seen Alien but not Aliens" says what is unseen, not what is unwanted.
            lists_seen = previous == "seen" and not earlier and not cues.INSISTS.search(clause)
            return "named" if lists_seen or cues.NOT_YET_SEEN.search(sentence) else "disliked"
        wish = cues.WISH.search(clause)
        if cues.YARDSTICK.search(clause) or (wish and not cues.REFUSES_WISH.search(clause[: wish.start()])):
            return "liked"
        if stance := _judge(clause):
            return stance
        if len(clause.split()) > 2:
            return "named"
    return previous if previous and not earlier and "but" not in sentence else "named"


def _verdict_after(gap: str, leads_on: bool, settled: bool) -> tuple[Stance | None, bool]:
    """The verdict that follows a list of titles, and whether it is on the last of them alone.

    With `leads_on`, another title follows. With `settled`, the words before gave a verdict, so asides do not count.
    """
    sentences = cues.SENTENCE_END.split(gap)
    if cues.NOT_SO_MUCH.match(sentences[0]):
        return "disliked", True
    clauses = [clause for sentence in sentences[:2] for clause in cues.CLAUSE_END.split(sentence)]
    verdict, only_last = None, False
    if predicate := cues.PREDICATE.match(clauses[0]):
        verdict, only_last = _judge(_tidy(clauses[0])), not predicate["plural"]
    if verdict == "liked" and cues.GUESSES.search(clauses[0]):
        return None, False
    if leads_on and len(sentences) <= 2:
        clauses.pop()  # it is the next title's cue
    for clause in [clause for clause in clauses if clause.strip()][:_AFTERTHOUGHTS]:
        if cues.SUPPOSES.search(clause):
            break
        if cues.REJECTS.search(clause):
            return "disliked", only_last
        if not settled and verdict not in _VERDICTS and cues.AFTERTHOUGHT.search(clause):
            verdict = _judge(_tidy(clause)) or verdict
    return (None if verdict == "named" else verdict), only_last


def _tidy(clause: str) -> str:
    return cues.FALSE_NEGATION.sub("", clause.strip())


def _judge(clause: str) -> Stance | None:
    """What the cues in one clause come to, or None where it has none."""
    stance: Stance | None = None
    negation, kind = cues.NEGATION.search(clause), None
    for cue in cues.CUE.finditer(clause):
        negated = bool(negation and negation.start() < cue.start())
        points = cues.POINTS_AT_TITLE.match(clause, cue.start())
        after_fault, kind = kind == "bad", cue.lastgroup
        if kind == "asks":
            stance = "disliked" if negated and "want" in clause else "named"
        elif stance == "named" and kind != "hates" and not points:
            continue
        elif kind == "excepts":
            stance = "seen" if cue[0] == "than" else "disliked"
        elif kind in ("hates", "bad"):
            stance = "seen" if negated else "disliked"
        elif kind == "sees":
            stance = stance or ("named" if negated else "seen")
        elif stance != "disliked" or (after_fault and points):  # "dumb movies like X" asks for more
            stance = "disliked" if negated else "liked"
    return stance
