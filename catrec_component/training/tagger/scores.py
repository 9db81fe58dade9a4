"""How well a tagger reads patterns that it has not learned from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from catrec_component.read.marks import AGAINST, FOR, verdict_on
from catrec_component.read.tagger import ACTS, Mark, Tagger
from catrec_component.training.tagger.messages import Writer
from catrec_component.training.tagger.patterns import parts_of

_FUNCTION_WORDS = frozenset(
    "i me my we a an the is are am was it that of to and or but for in on with so film films movie movies".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Scores:
    """`right`, `opposite` and `doubted` are shares of the wanted and refused things."""

    things: int
    right: float  # on the right side
    opposite: float  # on the wrong side, and not doubted
    doubted: float
    acts: float  # the share of the words whose act is right

    def __str__(self) -> str:
        return (
            f"{self.things:,} likes and refusals: {self.right:.1%} right, {self.opposite:.1%} opposite, "
            f"{self.doubted:.1%} asked about. Acts: {self.acts:.1%} right."
        )


def score(tagger: Tagger, patterns: Sequence[str], writer: Writer) -> Scores:
    rng = Random(0)
    things = right = opposite = doubted = acts = words = 0
    for pattern in patterns:
        message = writer.clean(pattern, rng)
        tags = tagger(message.text, message.names)
        for start, end, stretch in message.placed():
            inside = [at for at, span in enumerate(tags.spans) if start <= span[0] < end]
            acts += sum(ACTS[best] is stretch.act for best in tags.acts[inside].argmax(1))
            words += len(inside)
            if inside and stretch.mark in FOR + AGAINST:
                verdict = verdict_on(tags.marks[inside].mean(0))
                own, other = (FOR, AGAINST) if stretch.mark in FOR else (AGAINST, FOR)
                things += 1
                doubted += verdict.doubtful
                right += not verdict.doubtful and verdict.mark in own
                opposite += not verdict.doubtful and verdict.mark in other
    total = max(things, 1)
    return Scores(things, right / total, opposite / total, doubted / total, acts / max(words, 1))


def with_new_idioms(patterns: Sequence[str], learned: Sequence[str]) -> list[str]:
    """The patterns that have a like or a refusal, and share no wording around it with any that was learned."""
    known = {idiom for pattern in learned for idiom in _idioms(pattern)}
    return [pattern for pattern in patterns if (own := set(_idioms(pattern))) and known.isdisjoint(own)]


def _idioms(pattern: str) -> Iterator[tuple[str, ...]]:
    """The two telling words before each like or refusal, and the two after it."""
    parts = parts_of(pattern, Random(0))
    for at, part in enumerate(parts):
        if part.mark in FOR + AGAINST:
            for side, nearest in (
                (parts[max(at - 1, 0) : at], slice(-2, None)),
                (parts[at + 1 : at + 2], slice(2)),
            ):
                words = [
                    word.strip(",.!?") for one in side if one.mark is Mark.NONE for word in one.words.lower().split()
                ]
                if telling := [word for word in words if word and word not in _FUNCTION_WORDS][nearest]:
                    yield tuple(telling)
