"""Chooses which terms of a score to give as reasons. Nothing but those terms goes into one."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from catrec_component.types import Contribution, Kind

PREFERRED = 0.35  # a category counts as preferred from this share on, or where it is near the highest
NEAR = 0.7
MOST = {"category": 3, "item": 3, "mention": 1, "message": 1, "topic": 3, "rating": 1}  # terms in one reason


@dataclass(frozen=True)
class Reason:
    """Terms of one kind that are given together, such as the genres."""

    kind: Kind
    terms: tuple[Contribution, ...]

    @property
    def value(self) -> float:
        return sum(term.value for term in self.terms)


def reasons(
    contributions: Iterable[Contribution], preferences: Mapping[str, float], quotable: Container[str] | None = None
) -> tuple[Reason, ...]:
    """The reasons in the order in which they are given: the largest first.

    Preferred categories, liked items, topics and the rating are given wherever they count for the item. A message or
    a mere mention is given where it outweighs all of those; where `quotable` is set, only the messages in it are.
    The prior is no reason of the user's, so an item may have none.
    """
    least = least_preferred(preferences)
    groups: dict[Kind, list[Contribution]] = {}
    for term in sorted(_summed(contributions), key=lambda term: -term.value):
        unpreferred = term.kind == "category" and preferences[term.label] < least
        unquotable = term.kind == "message" and quotable is not None and term.label not in quotable
        if term.value > 0 and term.kind in MOST and not unpreferred and not unquotable:
            groups.setdefault(term.kind, []).append(term)
    groups.get("category", []).sort(key=lambda term: -preferences[term.label])
    found = [Reason(kind, tuple(terms[: MOST[kind]])) for kind, terms in groups.items()]
    found.sort(key=lambda reason: -reason.value)
    return tuple(
        reason
        for place, reason in enumerate(found)
        if place == 0
        or reason.kind not in ("message", "mention")
        or (reason.kind == "mention" and "item" not in groups)
    )


def least_preferred(preferences: Mapping[str, float]) -> float:
    return min(PREFERRED, NEAR * max(preferences.values()))


def shares(contributions: Iterable[Contribution]) -> list[tuple[Contribution, float]]:
    """Each term that raises the score, the largest first, with its share of all that do."""
    raising = sorted((term for term in _summed(contributions) if term.value > 0), key=lambda term: -term.value)
    total = sum(term.value for term in raising)
    return [(term, term.value / total) for term in raising]


def _summed(contributions: Iterable[Contribution]) -> list[Contribution]:
    """An item that was named twice is one reason."""
    values: dict[tuple[Kind, str], float] = {}
    for term in contributions:
        values[term.kind, term.label] = values.get((term.kind, term.label), 0) + term.value
    return [Contribution(kind, label, value) for (kind, label), value in values.items()]
